"""Where the fields of each struct lie in WebAssembly. Run alone, it writes C in which the compiler checks that."""

import sys
from dataclasses import dataclass
from pathlib import Path

import header

RESULT_BYTES = 1024  # The room that js/wasm.ts keeps for a result.
SCALAR_BYTES = {"bool": 1, "uint8_t": 1, "double": 8, "int64_t": 8, "uint64_t": 8}  # The rest have 4.


@dataclass(frozen=True)
class Layout:
    size: int
    alignment: int
    offsets: dict[str, int]


def rounded_up(number: int, step: int) -> int:
    return -(-number // step) * step


def layouts(declared: header.Header) -> dict[str, Layout]:
    known: dict[str, Layout] = {}
    for struct in declared.structs:
        end, alignment, offsets = 0, 1, {}
        for field in struct.fields:
            size = 4 if field.pointers else SCALAR_BYTES.get(field.type, 4)
            part = known[field.type] if field.type in known and not field.pointers else Layout(size, size, {})
            offsets[field.name] = rounded_up(end, part.alignment)
            end = offsets[field.name] + part.size
            if field.count:
                offsets[field.count] = end
                end += 4
            alignment = max(alignment, part.alignment)
        known[struct.name] = Layout(rounded_up(end, alignment), alignment, offsets)
    return known


def assertions(declared: header.Header) -> str:
    claims: list[str] = []
    for name, layout in layouts(declared).items():
        claims += [f"sizeof(assetrt_{name}) == {layout.size}", f"{layout.size} <= {RESULT_BYTES}"]
        claims += [f"offsetof(assetrt_{name}, {field}) == {offset}" for field, offset in layout.offsets.items()]
    return '#include "assetrt/assetrt.h"\n' + "".join(f'_Static_assert({claim}, "");\n' for claim in claims)


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(assertions(header.read()), encoding="utf-8")
