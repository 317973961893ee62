"""What a rule is."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, NamedTuple

from skilllint.catalog.catalog import Catalog
from skilllint.model.findings import Finding, Severity

# What the function is given: each skill, each composed skill, or the list of all skills being linted.
Scope = Literal["skill", "composed", "collection"]


class Context(NamedTuple):
    """`options` are the rule's own: its defaults, overridden by `[rules.NAME]` in the settings."""

    catalog: Catalog
    options: Mapping[str, Any]


Check = Callable[[Any, Context], Iterable[Finding]]


class Rule(NamedTuple):
    name: str
    check: Check
    doc: str
    severity: Severity
    default: bool
    fixable: bool
    options: Mapping[str, Any]
    scopes: tuple[Scope, ...]

    @property
    def summary(self) -> str:
        return self.doc.partition("\n")[0]

    @property
    def explanation(self) -> str:
        import inspect

        return inspect.cleandoc(self.doc)


def rule(
    severity: Severity = "warning",
    *,
    default: bool = True,
    fixable: bool = False,
    options: Mapping[str, Any] | None = None,
    scopes: tuple[Scope, ...] = ("skill",),
) -> Callable[[Check], Rule]:
    """Make a rule of a function that yields findings. Its name and docstring become the rule's."""

    def define(check: Check) -> Rule:
        doc = check.__doc__ or check.__name__
        return Rule(check.__name__, check, doc, severity, default, fixable, options or {}, scopes)

    return define
