#!/usr/bin/env bash
# Fails if two files define a type of one name in one namespace. The linker would merge their inline members
# without a word. It relies on the layout that clang-format gives.
set -euo pipefail

awk '
    FNR == 1 { depth = 0 }
    /^namespace .*{$/ { scope[++depth] = $2 == "{" ? FILENAME : $2 }
    /^}  \/\/ namespace/ { --depth }
    /^(struct|class|enum class) [A-Za-z0-9_]+ [{:f]/ && depth > 0 {
        name = ""
        for (i = 1; i <= depth; ++i) name = name scope[i] "::"
        name = name ($1 == "enum" ? $3 : $2)
        if (name in home && home[name] != FILENAME) {
            print FILENAME ":" FNR ": error: " name " is also defined in " home[name]
            failed = 1
        }
        home[name] = FILENAME
    }
    END { exit failed }
' "$@"
