"""The declarations for Python: annotated classes and functions, from which the module makes its ctypes."""

import re
import textwrap

from header import Enum, Function, Header, Struct, Variable

WIDTH = 120

PLAIN_TYPES = {
    "bool": "bool",
    "bytes": "Bytes",
    "char": "str",
    "double": "Double",
    "float": "float",
    "int32_t": "Int32",
    "int64_t": "Int64",
    "string": "str",
    "uint8_t": "UInt8",
    "uint32_t": "UInt32",
    "uint64_t": "UInt64",
}
TUPLES = {"size", "rect", "color", "cell", "interval"}  # pygame takes these as they are.
HAND_WRITTEN = {"string", "bytes", "vec2", "asset", "vertex"}
NOT_NEEDED = re.compile(r"error_message|abi_version|string_\w+|default_\w+|\w+_close")


def class_name(name: str) -> str:
    return PLAIN_TYPES.get(name) or name.title().replace("_", "")


def annotation(variable: Variable) -> str:
    name = class_name(variable.type)
    return f"list[{name}]" if variable.count else name


def docstring(text: str, indent: str) -> list[str]:
    if len(indent + text) + 6 <= WIDTH:
        return [f'{indent}"""{text}"""']
    return [*textwrap.wrap(f'"""{text}', WIDTH, initial_indent=indent, subsequent_indent=indent), f'{indent}"""']


def member(code: str, doc: str) -> list[str]:
    if len(code + doc) + 8 > WIDTH:
        return [f"    # {doc}", f"    {code}"]
    return [f"    {code}  # {doc}" if doc else f"    {code}"]


def enum_class(enum: Enum) -> list[str]:
    lines = [f"class {class_name(enum.name)}(enum.IntEnum):", *docstring(enum.doc, "    "), ""]
    for number, value in enumerate(enum.values):
        lines += member(f"{value.name} = {number}", value.doc)
    return lines


def struct_class(header: Header, struct: Struct) -> list[str]:
    name = class_name(struct.name)
    if struct.name in TUPLES:
        lines, default = [f"class {name}(NamedTuple):"], ""
    else:
        defaults = f', defaults="{struct.name}"' if header.has_function(f"default_{struct.name}") else ""
        lines, default = ["@dataclass", f"class {name}(_Struct{defaults}):"], " = _DEFAULT"
    lines += [*docstring(struct.doc, "    "), ""]
    for field in struct.fields:
        # Only a renderer reads these, and a list of them would be slow.
        is_packed = struct.name == "frame" and field.name in ("vertices", "indices")
        kind = f"Packed{field.name.title()}" if is_packed else annotation(field)
        lines += member(f"{field.name}: {kind}{default}", field.doc)
    return lines


def parameters_of(header: Header, function: Function) -> list[str]:
    parameters: list[str] = []
    is_trailing = True
    for parameter in reversed(function.parameters):
        kind = "Point" if parameter.type == "vec2" and not parameter.count else annotation(parameter)
        kind = "FilePath" if parameter.name == "path" else kind
        is_reference = parameter.pointers > 0 and parameter.type != "char" and not parameter.count
        is_trailing = is_trailing and is_reference and header.has_function(f"default_{parameter.type}")
        kind = f"Ref[{kind} | None] = None" if is_trailing else f"Ref[{kind}]" if is_reference else kind
        parameters.insert(0, f"{parameter.name}: {kind}")
    return parameters


def function_lines(header: Header, function: Function) -> list[str]:
    owner = header.owner_of(function)
    indent = "    " if owner else ""
    parameters = parameters_of(header, function)
    lines = [f'@_native("{function.name}"{"" if function.can_fail else ", can_fail=False"})']
    if owner and function.parameters[0].type == owner and not function.parameters[0].count:
        parameters[0] = "self"
    elif owner:
        lines.insert(0, "@staticmethod")
    start = f"def {function.name.removeprefix(f'{owner}_')}("
    end = f") -> {annotation(function.result) if function.result else None}:"
    inside = ", ".join(parameters)
    if len(indent + start + inside + end) <= WIDTH:
        lines.append(start + inside + end)
    else:
        lines += [start, *(f"    {parameter}," for parameter in parameters), end]
    return [indent + line for line in lines] + docstring(function.doc, indent + "    ")


def handle_class(header: Header, struct: Struct, functions: list[Function]) -> list[str]:
    base = f'_Owner, name="{struct.name}"' if header.has_function(f"{struct.name}_close") else "_InScene"
    lines = [f"class {class_name(struct.name)}({base}):", *docstring(struct.doc, "    ")]
    for function in functions:
        if header.owner_of(function) == struct.name:
            lines += ["", *function_lines(header, function)]
    return lines


def declarations(header: Header) -> str:
    functions = [function for function in header.functions if not NOT_NEEDED.fullmatch(function.name)]
    handles = header.handles()
    structs = [struct for struct in header.structs if struct.name not in HAND_WRITTEN]
    blocks = [[f"ABI_VERSION = {header.abi_version}"]]
    blocks += [enum_class(enum) for enum in header.enums]
    blocks += [struct_class(header, struct) for struct in structs if struct.name not in handles]
    blocks += [handle_class(header, struct, functions) for struct in structs if struct.name in handles]
    blocks += [function_lines(header, function) for function in functions if not header.owner_of(function)]
    return "".join("\n".join(block) + "\n\n\n" for block in blocks)
