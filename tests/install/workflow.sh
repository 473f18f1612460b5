# The release workflow, and the one that the manual offers to copy, pass actionlint.
source "$(dirname "$0")/scratch.sh"
need actionlint

# shellcheck disable=SC2016  # The backquotes are a Markdown fence.
sed -n '/^```yaml/,/^```$/{/^```/!p}' "$SOURCE/docs/integration.md" >assets.yml
expect "assetc build" cat assets.yml
actionlint assets.yml "$SOURCE/.github/workflows/release.yml"
