#!/usr/bin/env bash
# Checks the types of the project's TypeScript, and lints that and its JavaScript. Arguments, such as --fix, are ESLint's.
set -euo pipefail
cd "$(dirname "$0")/../.."

tools/npm/install.sh
node_modules/.bin/tsc --project tools/npm --noEmit
node_modules/.bin/tsc --project cmake/web
node_modules/.bin/tsc --project tools/inspect/report/page
node_modules/.bin/eslint --config tools/npm/eslint.config.js --max-warnings 0 "$@" .
