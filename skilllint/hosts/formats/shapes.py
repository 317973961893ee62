"""The building blocks of a format: what each value must be, what it is for, and what a host does if it is not."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, get_args

from skilllint.hosts.harms import Harm
from skilllint.model.wording import code_series
from skilllint.parse.yaml_tree import Value, ValueKind

# What a value is for. Rules ask for values by role, so they need not know in which format, or how deep, these lie.
PathRole = Literal["source", "skills", "commands", "agents", "hooks", "servers", "context", "icon", "file"]
Role = PathRole | Literal["entry", "dependency", "group", "handler", "server", "tools"]
PATH_ROLES: tuple[Role, ...] = get_args(PathRole)


class Requirement(NamedTuple):
    """Text must match `pattern` from its start. Putting `prefix` in front of text that does not may repair it."""

    pattern: str
    problem: str
    advice: str = ""
    prefix: str = ""


class Constraint(NamedTuple):
    """What no pattern can say of a value, such as how its fields depend on each other."""

    holds: Callable[[Value], object]
    problem: str
    advice: str = ""
    harm: Harm | None = None  # if it is not the shape's


class Stray(NamedTuple):
    """A key that is not read where it is. It is harmless beside the key `unless`, which it may be a misspelling of."""

    problem: str
    advice: str
    unless: str = ""
    is_misspelling: bool = False
    is_refused: bool = False  # it does harm even if its value is empty


class Shape(NamedTuple):
    """What a value must be. With no `kind` and no `options`, anything fits.

    `harm` also holds for the values inside it, unless their shapes have a harm of their own.
    """

    kind: ValueKind | None = None
    expected: str = ""  # the shape in words, for messages
    harm: Harm | None = None
    role: Role | None = None
    requirements: tuple[Requirement, ...] = ()
    constraints: tuple[Constraint, ...] = ()
    choices: tuple[str, ...] = ()
    options: "tuple[Shape, ...]" = ()  # one for each kind that is allowed; `ANYTHING` takes the other kinds
    each: "Shape | None" = None  # every item of a list, or every other field of a mapping
    fields: Mapping[str, "Shape"] = {}
    keys: "Shape | None" = None  # the text of every key of a mapping
    required: tuple[str, ...] = ()  # `a|b` asks for either
    tag: str = ""  # the field that picks one of `variants`, by default the first
    variants: Mapping[str, "Shape"] = {}
    stray: Stray | None = None
    is_literal: bool = False  # a number or a flag in its place lacks only its quotes
    overrules: bool = False  # its harm holds even for the values inside that have one of their own

    @property
    def kinds(self) -> tuple[ValueKind | None, ...]:
        """The kinds of value that may fit."""
        return tuple(option.kind for option in self.options or (self,))

    def variant(self, tag: str) -> "Shape":
        """Pick the variant with this tag, or else the first. A shape without variants is its own."""
        return self.variants.get(tag) or next(iter(self.variants.values()), self)

    def with_harm(self, harm: Harm) -> "Shape":
        return self._replace(harm=harm)

    def with_constraints(self, *constraints: Constraint) -> "Shape":
        return self._replace(constraints=constraints)

    def with_keys(self, *requirements: Requirement) -> "Shape":
        return self._replace(keys=text(*requirements))

    def with_role(self, role: Role) -> "Shape":
        return self._replace(role=role)


class FileFormat(NamedTuple):
    """What one host expects of a file. If it does not parse, the harm is `unparsed`, or else that of `shape`."""

    host: str
    shape: Shape
    unparsed: Harm | None = None
    takes_byte_order_mark: bool = True


ANYTHING = Shape()
NOTHING = Shape("null", "empty")
TEXT = Shape("text", "text")
LITERAL = TEXT._replace(is_literal=True)
FILLED = TEXT._replace(requirements=(Requirement(r"(?s).", "is empty"),))
NUMBER = Shape("number", "a number")
COUNT = NUMBER._replace(
    requirements=(Requirement(r"\+?0*[1-9]\d*(\.0*)?(e\+?\d+)?$|0[xo]", "is not a whole number above 0"),)
)
FLAG = Shape("boolean", "`true` or `false`")


def text(*requirements: Requirement) -> Shape:
    return TEXT._replace(requirements=requirements)


def whole_number(least: int, most: int | None = None) -> Shape:
    """Describe a number in JSON that has no fraction."""

    def is_in_range(value: Value) -> bool:
        number = float(value.text)
        return number.is_integer() and least <= number <= (most or number)

    limits = f"from {least} to {most}" if most else f"of {least} or more"
    return NUMBER.with_constraints(Constraint(is_in_range, f"is not a whole number {limits}"))


def one_of(*choices: str) -> Shape:
    return Shape("text", code_series(choices, "or"), choices=choices)


def list_of(each: Shape) -> Shape:
    return Shape("list", "a list", each=each)


def mapping(fields: Mapping[str, Shape] = {}, *required: str, each: Shape | None = None) -> Shape:
    expected = f"an object with {code_series(key.partition('|')[0] for key in required)}" if required else "an object"
    return Shape("mapping", expected, each=each, fields=fields, required=required)


def closed(fields: Mapping[str, Shape], *required: str) -> Shape:
    """Describe a mapping that may have no other keys."""
    return mapping(fields, *required, each=Shape(stray=Stray("is not allowed here", "Remove it.", is_refused=True)))


def either(*options: Shape) -> Shape:
    return Shape(None, " or ".join(each.expected for each in options if each is not NOTHING), options=options)


def optional(shape: Shape) -> Shape:
    """Describe a value that may also be `null`."""
    return either(shape, NOTHING)


def if_given_as(shape: Shape) -> Shape:
    """Describe a value that is checked only if it is of the shape's kind. The host passes over any other."""
    return either(shape, ANYTHING)


def one_or_many(each: Shape) -> Shape:
    return either(each, list_of(each))


def tagged(tag: str, variants: Mapping[str, Shape]) -> Shape:
    return Shape("mapping", "an object", tag=tag, variants=variants)


def stray(problem: str, advice: str = "", unless: str = "", kind: ValueKind | None = None) -> Shape:
    """Describe a key that is not read. With a `kind`, values of other kinds are taken for the author's notes."""
    return Shape(kind, stray=Stray(problem, advice, unless))


def misnamed(meant: str) -> Shape:
    return Shape(stray=Stray(f"is not read as `{meant}`", f"Write `{meant}`.", meant, is_misspelling=True))
