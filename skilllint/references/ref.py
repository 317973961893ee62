"""A reference, and what it leads to."""

from typing import Literal, NamedTuple

from skilllint.documents.document import Document
from skilllint.documents.scan import PATH_FORMS, Form
from skilllint.model.findings import Span

# What a path starts from. "install" is a skills folder, so the path then begins with a skill's name.
Base = Literal["relative", "skill", "plugin", "project", "install", "absolute"]


class Ref(NamedTuple):
    """`target` is the file or folder that it leads to, if any. A `declared` one is a field's value, not prose.

    The text of a path is `prefix`, which spells the base, then `path`, then perhaps a pattern.
    """

    document: Document
    span: Span
    kind: Form
    target: str | None
    declared: bool = False
    base: Base = "relative"
    prefix: str = ""
    path: str = ""
    literal: str | None = None  # the place on this machine that it spells out, if it does
    pattern: bool = False  # a glob or a placeholder follows `path`
    fragment: str = ""  # what follows the `#` of a link
    origin: str = ""  # the one folder from which a host reads a declared `path`

    @property
    def text(self) -> str:
        return self.document[self.span]

    @property
    def is_path(self) -> bool:
        return self.kind in PATH_FORMS

    @property
    def skill_name(self) -> str:
        return self.path.partition("/")[0] if self.base == "install" else ""
