"""What a plugin imports, with the modules beside this one. See docs/plugins.md."""

from skilllint.api.command import Command, Format, Result, Style, Tool, Workspace, option
from skilllint.api.hooks import hookimpl
from skilllint.api.rule import Context, Rule, rule
from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import EVERY_KIND, Subject
from skilllint.changes.plan import Plan
from skilllint.hosts.places import Place
from skilllint.model.caching import derived
from skilllint.model.errors import Refusal, UsageError
from skilllint.model.findings import Diagnostic, Edit, Finding, Fix, Report, Span
from skilllint.model.operations import Chmod, Link, Move, Write
from skilllint.model.view import Diff, Fields, Heading, Table, Text
from skilllint.parse.document import Document
from skilllint.parse.frontmatter import Frontmatter
from skilllint.parse.ref import Ref
from skilllint.parse.yaml_tree import Field, Value
from skilllint.project import Project

# Type checkers let a plugin import only what is listed here.
# fmt: off
__all__ = [
    "EVERY_KIND", "Catalog", "Chmod", "Command", "Context", "Diagnostic", "Diff", "Document", "Edit", "Field", "Fields",
    "Finding", "Fix", "Format", "Frontmatter", "Heading", "Link", "Move", "Place", "Plan", "Project", "Ref", "Refusal",
    "Report", "Result", "Rule", "Span", "Style", "Subject", "Table", "Text", "Tool", "UsageError", "Value", "Workspace",
    "Write", "derived", "hookimpl", "option", "rule",
]
# fmt: on
