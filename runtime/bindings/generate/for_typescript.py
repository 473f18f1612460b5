"""The declarations for TypeScript: a type and a codec for each struct, and a class for each handle."""

import re
import textwrap

from header import Enum, Function, Header, Struct, Variable
from wasm_layout import Layout, layouts

WIDTH = 120

NAMES = {"object": "GameObject", "text": "SceneText", "texture": "SceneTexture", "level": "MipLevel"}
# Each has its type, and its codec in codecs.ts.
PLAIN = {
    "bool": ("boolean", "bool"),
    "bytes": ("Uint8Array", "bytes"),
    "char": ("string", "string"),
    "double": ("number", "double"),
    "float": ("number", "float"),
    "int32_t": ("number", "int32"),
    "int64_t": ("bigint", "int64"),
    "string": ("string", "string"),
    "uint8_t": ("number", "uint8"),
    "uint32_t": ("number", "uint32"),
    "uint64_t": ("number", "uint64"),
}
TYPED_ARRAYS = {"uint32_t": "Uint32Array", "uint64_t": "BigUint64Array"}
NOT_NEEDED = re.compile(r"error_message|abi_version|string_\w+|default_\w+|pack_open")
# Any other field that is a handle or an asset may be null.
NEVER_NULL = re.compile(
    r"contact\.[ab]|tile_contact\.object|impact\.mover|animation_event\.(object|animation)|animation_frame\.sprite|"
    r"neighbor\.scene"
)
PURE = "/* @__PURE__ */ "  # Lets a bundler drop a codec that is not used, and the classes that it names.
VIEW_DOC = "It is a view of the module's memory, good only until the next call of anything."


def camel(name: str) -> str:
    return re.sub(r"_(\w)", lambda match: match[1].upper(), name)


def type_name(name: str) -> str:
    return PLAIN[name][0] if name in PLAIN else NAMES.get(name) or camel(name[0].upper() + name[1:])


def codec_name(name: str) -> str:
    return f"c.{PLAIN[name][1]}" if name in PLAIN else f"${camel(name)}"


def listed(start: str, items: list[str], end: str, indent: str = "") -> list[str]:
    """On one line if that fits, and otherwise with a line for each item."""
    line = indent + start + ", ".join(items) + end
    return [line] if len(line) <= WIDTH else [indent + start, *(f"{indent}  {item}," for item in items), indent + end]


class Writer:
    def __init__(self, header: Header) -> None:
        self.header = header
        self.handles = header.handles()
        self.layouts = layouts(header)
        self.functions = {function.name: function for function in header.functions}
        self.structs = {struct.name: struct for struct in header.structs}
        self.kinds = [value.name.lower() for enum in header.enums if enum.name == "kind" for value in enum.values]

    def method_name(self, function: Function) -> str:
        return camel(function.name.removeprefix(f"{self.header.owner_of(function)}_"))

    def comment(self, doc: str, indent: str = "") -> list[str]:
        def rename(match: re.Match[str]) -> str:
            function = self.functions.get(match[1])
            return f"`{self.method_name(function) if function else type_name(match[1])}`"

        doc = re.sub(r"`[a-z_]+`", lambda match: camel(match[0]), doc)
        doc = re.sub(r"assetrt_(\w+)", rename, doc).replace("a null handle", "null")
        if len(indent + doc) + 7 <= WIDTH:
            return [f"{indent}/** {doc} */"] if doc else []
        lines = textwrap.wrap(doc, WIDTH, initial_indent=f"{indent} * ", subsequent_indent=f"{indent} * ")
        return [f"{indent}/**", *lines, f"{indent} */"]

    def form(self, variable: Variable, may_be_null: bool = False) -> tuple[str, str]:
        """Its type and its codec."""
        name, codec = type_name(variable.type), codec_name(variable.type)
        if variable.count and variable.type in TYPED_ARRAYS:
            return TYPED_ARRAYS[variable.type], f"c.numbers({TYPED_ARRAYS[variable.type]})"
        if variable.count:
            return f"{name}[]", f"c.array({codec})"
        is_reference = variable.type == "asset" or variable.type in self.handles
        return f"{name} | null" if is_reference and may_be_null else name, codec

    def enum(self, enum: Enum) -> list[str]:
        values = [f"'{value.name.lower()}'" for value in enum.values]
        notes = [f"`{value}`: {each.doc}" for value, each in zip(values, enum.values, strict=True) if each.doc]
        union = textwrap.wrap(f"export type {type_name(enum.name)} = {' | '.join(values)};", WIDTH)
        codec = listed(f"const {codec_name(enum.name)} = {PURE}c.enumeration(", values, ");")
        return [*self.comment(" ".join([enum.doc, *notes])), "\n  ".join(union), *codec]

    def struct(self, struct: Struct, layout: Layout) -> list[str]:
        lines = [*self.comment(struct.doc), f"export interface {type_name(struct.name)} {{"]
        entries: list[str] = []
        for field in struct.fields:
            kind, codec = self.form(field, not NEVER_NULL.fullmatch(f"{struct.name}.{field.name}"))
            doc = field.doc
            if struct.name == "frame" and field.name in ("vertices", "indices"):
                kind, stride = ("Uint8Array", "vertexLayout.size") if field.type == "vertex" else (kind, "1")
                codec, doc = f"c.viewed({kind}, {stride})", f"{doc} {VIEW_DOC}"
            lines += [*self.comment(doc, "  "), f"  {camel(field.name)}: {kind};"]
            entries.append(f"{camel(field.name)}: [{layout.offsets[field.name]}, {codec}]")
        start, end = f"{PURE}c.struct({layout.size}, () => ({{", "}))"
        if struct.name == "asset":
            start, end = f"{PURE}interned({start}", f"{end})"
        declared = f"const {codec_name(struct.name)}: c.Codec<{type_name(struct.name)}> = {start}"
        return [*lines, "}", *listed(declared, entries, f"{end};")]

    def vertex_layout(self) -> list[str]:
        layout = self.layouts["vertex"]
        entries = [f"size: {layout.size}", *(f"{name}: {offset}" for name, offset in layout.offsets.items())]
        doc = "The bytes of a frame's vertex, and where its fields start: two floats, two floats and four bytes."
        return [*self.comment(doc), *listed("export const vertexLayout = {", entries, "} as const;")]

    def filler(self, function: Function, parameter: Variable) -> str:
        """The call that writes what a struct's caller leaves out: its present value, or else its defaults."""
        getter = self.functions.get(function.name.replace("_set_", "_get_"))
        if getter and getter != function and len(getter.parameters) == 1:
            return f", (at) => wasm.assetrt_{getter.name}({self.argument(getter, getter.parameters[0], 'this')}, at)"
        has_defaults = f"default_{parameter.type}" in self.functions
        return f", wasm.assetrt_default_{parameter.type}" if has_defaults else ""

    def kind_named(self, function: Function, parameter: Variable) -> str:
        """The kind of asset that a method of a pack will look up, if it is given a name for this parameter."""
        if parameter.type != "asset" or self.header.owner_of(function) != "pack":
            return ""
        return next((word for word in (parameter.name, function.name.split("_")[-1]) if word in self.kinds), "")

    def argument(self, function: Function, parameter: Variable, value: str) -> str:
        codec, name = codec_name(parameter.type), f"'{value}'"
        if kind := self.kind_named(function, parameter):
            value = f"typeof {value} === 'string' ? this.find('{kind}', {value}) : {value}"
        if parameter.count:
            return f"...c.passArray({codec}, {value}, {name})"
        if parameter.type == "char":
            return f"c.passText({value}, {name})"
        if parameter.pointers:
            return f"c.passOver({codec}, {value}, {name}{self.filler(function, parameter)})"
        # WebAssembly passes a struct of one number as that number, and any other by its address.
        if parameter.type in self.structs and len(self.structs[parameter.type].fields) > 1:
            return f"c.pass({codec}, {value}, {name})"
        return f"{codec}.encode({value}, {name})"

    def parameters(self, function: Function, parameters: list[Variable]) -> list[str]:
        declared: list[str] = []
        is_optional = "_set_" not in function.name
        for parameter in reversed(parameters):
            kind = self.form(parameter, parameter.name == "art" or "null" in function.doc.lower())[0]
            is_partial = parameter.pointers > 0 and parameter.type != "char" and not parameter.count
            is_optional = is_optional and is_partial and f"default_{parameter.type}" in self.functions
            is_optional = is_optional and parameter.type not in ("shape", "view")  # Their defaults have no size.
            kind = f"c.Given<{kind}>" if is_partial else f"readonly {kind}" if parameter.count else kind
            kind += " | string" if self.kind_named(function, parameter) else ""
            declared.insert(0, f"{camel(parameter.name)}{'?' if is_optional else ''}: {kind}")
        return declared

    def body(self, function: Function, arguments: list[str], indent: str) -> list[str]:
        start, outcome = f"() => wasm.assetrt_{function.name}(", function.result
        if function.can_fail:
            results = ["result", "result + 4"][: 0 if not outcome else 2 if outcome.count else 1]
            lines = listed(f"checkedCall({start}", arguments + results, "));", indent)
        elif outcome and outcome.type == "bool":
            return listed(f"return 0 !== call({start}", arguments, "));", indent)
        elif outcome and outcome.type in self.structs:
            lines = listed(f"call({start}", ["result", *arguments], "));", indent)
        else:
            raise ValueError(f"assetrt_{function.name} returns what TypeScript's generator cannot read")
        if function.name.endswith("_close"):
            lines.append(f"{indent}forget(this);")
        return lines + ([f"{indent}return {self.form(outcome)[1]}.read(result);"] if outcome else [])

    def function(self, function: Function) -> list[str]:
        owner, first = self.header.owner_of(function), function.parameters[0]
        is_method = first.type == owner and not first.count
        values = [camel(parameter.name) for parameter in function.parameters]
        values[0] = "this" if is_method else values[0]
        arguments = [self.argument(function, *pair) for pair in zip(function.parameters, values, strict=True)]
        indent, keyword = ("  ", "" if is_method else "static ") if owner else ("", "export function ")
        may_be_null = re.search(r"\bnull\b", function.doc) is not None
        returns = self.form(function.result, may_be_null)[0] if function.result else "void"
        parameters = self.parameters(function, function.parameters[int(is_method) :])
        return [
            *self.comment(function.doc, indent),
            *listed(f"{keyword}{self.method_name(function)}(", parameters, f"): {returns} {{", indent),
            *self.body(function, arguments, indent + "  "),
            indent + "}",
        ]

    def handle(self, struct: Struct, functions: list[Function]) -> list[str]:
        name = type_name(struct.name)
        lines = [*self.comment(struct.doc), f"export class {name} extends Handle {{"]
        for function in functions:
            lines += [*self.function(function), ""]
        maker = "owned" if len(struct.fields) == 1 else "inScene"
        return [*lines[:-1], "}", f"const {codec_name(struct.name)} = {PURE}{maker}({name});"]


def declarations(header: Header) -> str:
    writer = Writer(header)
    owned: dict[str, list[Function]] = {}
    for function in header.functions:
        if not NOT_NEEDED.fullmatch(function.name):
            owned.setdefault(header.owner_of(function), []).append(function)
    blocks = [writer.enum(enum) for enum in header.enums if enum.name != "status"]
    for struct in header.structs:
        if struct.name == "vertex":
            blocks.append(writer.vertex_layout())
        elif struct.name in writer.handles:
            blocks.append(writer.handle(struct, owned[struct.name]))
        elif struct.name not in PLAIN:
            blocks.append(writer.struct(struct, writer.layouts[struct.name]))
    blocks += [writer.function(function) for function in owned[""]]
    return "".join("\n" + "\n".join(block) + "\n" for block in blocks) + "\n"
