"""The declarations for LuaJIT, which reads C by itself."""

import textwrap

from header import Header


def declarations(header: Header) -> str:
    lines = [f"local abi_version = {header.abi_version}", "local declarations = [["]
    code = [enum.code for enum in header.enums]
    code += [struct.code for struct in header.structs]
    code += [function.code for function in header.functions]
    for declaration in code:
        lines += textwrap.wrap(declaration, 120, subsequent_indent="    ")
    return "\n".join([*lines, "]]", ""])
