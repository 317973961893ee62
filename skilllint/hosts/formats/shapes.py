"""The words in which a format is described: what each value must be, what it is for, and what a misfit costs."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, get_args

from skilllint.hosts.harms import Harm
from skilllint.model.wording import code_series
from skilllint.parse.yaml_tree import ValueKind

# What a value is for. Rules ask for values by role, so they need not know in which format, or how deep, these lie.
PathRole = Literal["source", "skills", "commands", "agents", "hooks", "servers", "context", "icon", "file"]
Role = PathRole | Literal["entry", "dependency", "group", "handler", "server", "tools"]
PATH_ROLES: tuple[Role, ...] = get_args(PathRole)


class Requirement(NamedTuple):
    """Text must match `pattern` from its start. With `prefix` in front, it may."""

    pattern: str
    problem: str
    advice: str = ""
    prefix: str = ""


class Stray(NamedTuple):
    """A key that is not read where it stands. It does no harm beside `unless`, which `renamed` says it was meant as."""

    problem: str
    advice: str
    unless: str = ""
    renamed: bool = False


class Shape(NamedTuple):
    """With no `kind` and no `options`, anything fits. `harm` holds for all below, until another is given."""

    kind: ValueKind | None = None
    expected: str = ""
    harm: Harm | None = None
    role: Role | None = None
    demands: tuple[Requirement, ...] = ()
    choices: tuple[str, ...] = ()
    options: "tuple[Shape, ...]" = ()  # one for each kind that is allowed
    each: "Shape | None" = None  # every item of a list, or every other field of a mapping
    fields: Mapping[str, "Shape"] = {}
    required: tuple[str, ...] = ()  # `a|b` asks for either
    tag: str = ""  # the field that picks one of `variants`, by default the first
    variants: Mapping[str, "Shape"] = {}
    stray: Stray | None = None
    is_literal: bool = False  # a number or a flag in its place lacks only its quotes

    @property
    def kinds(self) -> tuple[ValueKind | None, ...]:
        """The kinds of value that may fit."""
        return tuple(option.kind for option in self.options or (self,))

    def with_harm(self, harm: Harm) -> "Shape":
        return self._replace(harm=harm)

    def with_role(self, role: Role) -> "Shape":
        return self._replace(role=role)


class FileFormat(NamedTuple):
    """`unparsed` is the harm of a file that does not parse, where it is not that of `shape`."""

    host: str
    shape: Shape
    unparsed: Harm | None = None
    takes_byte_order_mark: bool = True


ANYTHING = Shape()
NOTHING = Shape("null", "empty")
TEXT = Shape("text", "text")
LITERAL = TEXT._replace(is_literal=True)
NUMBER = Shape("number", "a number")
FLAG = Shape("boolean", "`true` or `false`")


def text(*demands: Requirement) -> Shape:
    return TEXT._replace(demands=demands)


def one_of(*choices: str) -> Shape:
    return Shape("text", code_series(choices, "or"), choices=choices)


def list_of(each: Shape) -> Shape:
    return Shape("list", "a list", each=each)


def mapping(fields: Mapping[str, Shape] = {}, *required: str, each: Shape | None = None) -> Shape:
    expected = f"an object with {code_series(key.partition('|')[0] for key in required)}" if required else "an object"
    return Shape("mapping", expected, each=each, fields=fields, required=required)


def either(*options: Shape) -> Shape:
    return Shape(None, " or ".join(each.expected for each in options if each is not NOTHING), options=options)


def one_or_many(each: Shape) -> Shape:
    return either(each, list_of(each))


def tagged(tag: str, variants: Mapping[str, Shape]) -> Shape:
    return Shape("mapping", "an object", tag=tag, variants=variants)


def stray(problem: str, advice: str = "", unless: str = "", kind: ValueKind | None = None) -> Shape:
    """With a `kind`, values of other kinds pass: they are notes."""
    return Shape(kind, stray=Stray(problem, advice, unless))


def misnamed(meant: str) -> Shape:
    return Shape(stray=Stray(f"is not read as `{meant}`", f"Write `{meant}`.", meant, renamed=True))
