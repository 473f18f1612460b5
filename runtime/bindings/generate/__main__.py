"""Writes the declarations of assetrt.h into the loaders, between their two marks."""

import argparse
import re
import sys
from pathlib import Path

import for_lua
import for_python
import for_typescript
import header

LOADERS = {
    "js/api.ts": for_typescript.declarations,
    "love/assetrt.lua": for_lua.declarations,
    "pygame/assetrt.py": for_python.declarations,
}
GENERATED = re.compile(r"(?ms)(Generated from assetrt\.h[^\n]*\n).*?(^[#/-]+ End of the generated part)")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 runtime/bindings/generate", description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing, and fail if a loader is out of date")
    check = parser.parse_args().check
    declared = header.read()
    status = 0
    for name, declarations in LOADERS.items():
        path = Path(__file__).parents[1] / name
        old = path.read_text(encoding="utf-8")
        before, opening, closing, after = GENERATED.split(old)
        new = before + opening + declarations(declared) + closing + after
        if new != old and check:
            print(f"{path} differs from assetrt.h. Run: {parser.prog}", file=sys.stderr)
            status = 1
        elif new != old:
            path.write_text(new, encoding="utf-8", newline="\n")
    return status


sys.exit(main())
