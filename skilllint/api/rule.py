"""What a rule is."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, NamedTuple

from skilllint.catalog.catalog import Catalog
from skilllint.hosts.kinds import SubjectKind
from skilllint.model.findings import Finding, Severity
from skilllint.model.machine import Machine
from skilllint.model.tree import Tree
from skilllint.project import Project


class Context(NamedTuple):
    """`options` are the rule's own: its defaults, overridden by `[rules.NAME]` in the settings."""

    project: Project
    options: Mapping[str, Any]
    # Gives the file of each skill that the user has registered, by its name.
    registered_files: Callable[[Tree, Machine], Mapping[str, str]] = lambda tree, machine: {}

    @property
    def catalog(self) -> Catalog:
        return self.project.catalog


# Whether the function is given each subject in turn, or the list of all that are being linted. With "move",
# it is given each subject only when the project has `moves`.
Scope = Literal["subject", "collection", "move"]
RuleFunction = Callable[[Any, Context], Iterable[Finding]]


class Rule(NamedTuple):
    name: str
    check: RuleFunction
    doc: str
    severity: Severity
    default: bool
    fixable: bool
    options: Mapping[str, Any]
    on: tuple[SubjectKind, ...]
    scopes: tuple[Scope, ...]
    family: str
    took_over_from: tuple[str, ...]

    @property
    def summary(self) -> str:
        return self.doc.partition("\n")[0]

    @property
    def explanation(self) -> str:
        return inspect.cleandoc(self.doc)


def rule(
    severity: Severity = "warning",
    *,
    default: bool = True,
    fixable: bool = False,
    options: Mapping[str, Any] | None = None,
    on: tuple[SubjectKind, ...] = ("skill",),
    scopes: tuple[Scope, ...] = ("subject",),
    family: str = "custom",
    took_over_from: tuple[str, ...] = (),
) -> Callable[[RuleFunction], Rule]:
    """Make a rule of a function that yields findings. Its name and docstring become the rule's.

    `took_over_from` names the rules that used to report some of its findings, so that a baseline still matches them.
    """

    def define(check: RuleFunction) -> Rule:
        doc = check.__doc__ or check.__name__
        return Rule(
            check.__name__, check, doc, severity, default, fixable, options or {}, on, scopes, family, took_over_from
        )

    return define
