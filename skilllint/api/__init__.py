"""All that a plugin author imports. See docs/plugins.md."""

from skilllint.api.command import Command, Format, Result, Style, Workspace, option
from skilllint.api.hooks import hookimpl
from skilllint.api.rule import Context, Rule, rule
from skilllint.catalog.catalog import Catalog
from skilllint.catalog.skill import Skill
from skilllint.changes.plan import Plan
from skilllint.documents.document import Document
from skilllint.model.errors import Refusal, UsageError
from skilllint.model.findings import Diagnostic, Edit, Finding, Fix, Report, Span
from skilllint.model.view import Diff, Fields, Heading, Table, Text

__all__ = [
    "Catalog",
    "Command",
    "Context",
    "Diagnostic",
    "Diff",
    "Document",
    "Edit",
    "Fields",
    "Finding",
    "Fix",
    "Format",
    "Heading",
    "Plan",
    "Refusal",
    "Report",
    "Result",
    "Rule",
    "Skill",
    "Span",
    "Style",
    "Table",
    "Text",
    "UsageError",
    "Workspace",
    "hookimpl",
    "option",
    "rule",
]
