"""Reads the declarations of assetrt.h, which keeps to the few forms that are matched here."""

import os
import re
from dataclasses import dataclass, replace
from pathlib import Path

PATH = Path(__file__).parents[2] / "include/assetrt/assetrt.h"

_DECLARATION = re.compile(
    r"(?P<doc>(?:^///.*\n)*)^(?P<code>"
    r"typedef (?P<tag>enum|struct) assetrt_(?P<type>\w+) \{(?P<body>[^}]*)\} \w+;|"
    r"ASSETRT_API (?P<returns>[\w *]+?)\s+assetrt_(?P<function>\w+)\((?P<parameters>[^)]*)\);)\n",
    re.MULTILINE,
)
_VARIABLE = re.compile(r"(const )?(?:struct )?(?:assetrt_)?(\w+)(\**) (\w+)")


@dataclass(frozen=True)
class Variable:
    """A field, a parameter or a result. A pointer and the count that follows it are one array."""

    name: str
    type: str  # Without the prefix assetrt_. Text that ends in a zero is "char".
    is_const: bool = False
    pointers: int = 0
    count: str = ""  # The name of an array's count.
    doc: str = ""


@dataclass(frozen=True)
class Enum:
    name: str
    doc: str
    code: str  # As C, on one line.
    values: list[Variable]  # From 0 on, and named without the words that they share.


@dataclass(frozen=True)
class Struct:
    name: str
    doc: str
    code: str
    fields: list[Variable]


@dataclass(frozen=True)
class Function:
    name: str
    doc: str
    code: str
    parameters: list[Variable]
    result: Variable | None
    can_fail: bool  # Then it returns a status, and gives its result through its last parameters.


@dataclass(frozen=True)
class Header:
    abi_version: int
    enums: list[Enum]
    structs: list[Struct]
    functions: list[Function]

    def has_function(self, name: str) -> bool:
        return any(function.name == name for function in self.functions)

    def handles(self) -> list[str]:
        """The structs that can be closed or freed."""
        names = (struct.name for struct in self.structs)
        return [name for name in names if self.has_function(f"{name}_close") or self.has_function(f"{name}_free")]

    def owner_of(self, function: Function) -> str:
        """The handle that a function's name starts with, or nothing."""
        return next((name for name in self.handles() if function.name.startswith(f"{name}_")), "")


def _items(body: str, separator: str) -> list[tuple[str, str]]:
    """The items of a list, each with the comment that follows it."""
    items: list[tuple[str, str]] = []
    for line in body.splitlines():
        code, _, doc = line.partition("///<")
        items += [(item.strip(), doc.strip()) for item in code.split(separator) if item.strip()]
    return items


def _variables(items: list[tuple[str, str]]) -> list[Variable]:
    variables: list[Variable] = []
    for code, doc in items:
        match = _VARIABLE.fullmatch(code)
        if not match:
            raise ValueError(f"{PATH}: cannot read '{code}'")
        const, type_name, stars, name = match.groups()
        follows_pointer = bool(variables) and variables[-1].pointers > len(stars) and variables[-1].type != "char"
        if follows_pointer and name.endswith("count") and not variables[-1].count:
            variables[-1] = replace(variables[-1], count=name)
        else:
            variables.append(Variable(name, type_name, bool(const), len(stars), doc=doc))
    return variables


def _enum_values(body: str) -> list[Variable]:
    items = _items(body, ",")
    shared = os.path.commonprefix([name for name, _ in items]).rindex("_") + 1
    return [Variable(name[shared:], "uint32_t", doc=doc) for name, doc in items]


def _function(match: re.Match[str], doc: str, code: str) -> Function:
    parameters = _variables([item for item in _items(match["parameters"], ",") if item[0] != "void"])
    result: Variable | None = _variables([(f"{match['returns']} result", "")])[0]
    can_fail = match["returns"] == "assetrt_status"
    if can_fail:
        last = parameters[-1]
        result = parameters.pop() if last.pointers > int(last.is_const) else None
    return Function(match["function"], doc, code, parameters, result, can_fail)


def read() -> Header:
    text = PATH.read_text(encoding="utf-8")
    header = Header(int(re.findall(r"#define ASSETRT_ABI_VERSION (\d+)", text)[0]), [], [], [])
    doc = ""
    for match in _DECLARATION.finditer(text):
        # One comment may serve several functions.
        doc = " ".join(line.removeprefix("/// ") for line in match["doc"].splitlines()) or doc
        code = " ".join(re.sub(r"///<.*|ASSETRT_API", "", match["code"]).split())
        if match["function"]:
            header.functions.append(_function(match, doc, code))
        elif match["tag"] == "enum":
            header.enums.append(Enum(match["type"], doc, code, _enum_values(match["body"])))
        else:
            header.structs.append(Struct(match["type"], doc, code, _variables(_items(match["body"], ";"))))
    declared = len(re.findall(r"^(?:typedef|ASSETRT_API) ", text, re.MULTILINE))
    if declared != len(header.enums) + len(header.structs) + len(header.functions):
        raise ValueError(f"{PATH}: a declaration has a form that {Path(__file__).name} does not know")
    return header
