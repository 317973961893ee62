"""A reference, and what it leads to."""

from typing import Literal, NamedTuple

from skilllint.model.findings import Span
from skilllint.model.paths import normal
from skilllint.model.tree import Tree
from skilllint.parse.document import Document
from skilllint.parse.scan import PATH_FORMS, Form
from skilllint.parse.yaml_tree import Value

# Besides what the scan finds: the last segments of a path, a script's import, and a name in a host's settings.
RefKind = Form | Literal["label", "import", "setting"]
_PATH_KINDS = frozenset((*PATH_FORMS, "label", "import"))
# What a path starts from. "install" is a skills folder, so the path then begins with a skill's name.
Base = Literal["relative", "skill", "plugin", "project", "install", "absolute"]


class Ref(NamedTuple):
    """`target` is the file or folder that it leads to, if any. A `declared` one is a field's value, not prose.

    The text of a path is `prefix`, which spells the base, then `path`, then perhaps a pattern.
    """

    document: Document
    span: Span
    kind: RefKind
    target: str | None
    declared: bool = False
    base: Base = "relative"
    prefix: str = ""
    path: str = ""
    literal: str | None = None  # the place on this machine that it spells out, if it does
    pattern: bool = False  # a glob or a placeholder follows `path`
    fragment: str = ""  # what follows the `#` of a link
    origin: str = ""  # the one folder that `path` starts from, if a host or a page's own variable settles that

    @property
    def text(self) -> str:
        return self.document[self.span]

    @property
    def aimed(self) -> str:
        """Where a declared path leads, whether or not anything is there."""
        return normal(f"{self.origin}/{self.path}")

    @property
    def is_path(self) -> bool:
        return self.kind in _PATH_KINDS

    @property
    def is_followed(self) -> bool:
        """Whether a program or a reader's click follows it, so that it is more than a mention."""
        return self.declared or self.kind in ("link", "import")

    @property
    def skill_name(self) -> str:
        return self.path.partition("/")[0] if self.base == "install" else ""


def declared_path(document: Document, span: Span, base: Base, origin: str, tree: Tree) -> Ref:
    """A path that a host reads from one folder only, so that there is nothing to judge."""
    text = document[span]
    prefix = "./" if text.startswith("./") and base != "relative" else ""
    path = text.removeprefix(prefix).replace("\\ ", " ")
    ref = Ref(document, span, "path", None, True, base, prefix, path, origin=origin)
    return ref._replace(target=ref.aimed) if tree.exists(ref.aimed) else ref


def span_in(document: Document, value: Value, start: int, end: int) -> Span | None:
    """Where a piece of a value's text stands in the file, unless it is written with escapes."""
    piece = value.text[start:end]
    around = document[value.span].split(piece) if piece else []
    if len(around) != value.text.count(piece) + 1:
        return None
    at = value.span.start + len(piece.join(around[: value.text.count(piece, 0, start) + 1]))
    return Span(at, at + len(piece))
