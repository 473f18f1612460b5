#!/usr/bin/env bash
# Prints the share of each folder's lines that ran, after the tests of the `coverage` preset.
set -euo pipefail
cd "$(dirname "$0")/../build/coverage"

llvm-profdata-22 merge -sparse -o tests.profdata profiles/*.profraw
rm -r profiles
objects=()
for program in bin/* test-bin/*; do objects+=(-object "$program"); done
llvm-cov-22 export -format=lcov -instr-profile=tests.profdata "${objects[@]}" -sources ../../{runtime,tools} >lcov.info

awk -F: -v root="$(cd ../.. && pwd)/" '
    $1 == "SF" { split(substr($2, length(root) + 1), part, "/"); folder = part[1] "/" part[2] }
    $1 == "LF" { lines[folder] += $2; lines["whole"] += $2 }
    $1 == "LH" { ran[folder] += $2; ran["whole"] += $2 }
    END { for (name in lines) printf "%-20s %5.1f%% of %6d lines\n", name, 100 * ran[name] / lines[name], lines[name] }
' lcov.info | sort
