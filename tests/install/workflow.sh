# The workflow that the manual offers to copy passes actionlint.
source "$(dirname "$0")/scratch.sh"
need actionlint

# shellcheck disable=SC2016  # The backquotes are a Markdown fence.
sed -n '/^```yaml/,/^```$/{/^```/!p}' "$SOURCE/docs/integration.md" >assets.yml
expect "assetc build" cat assets.yml
actionlint assets.yml
