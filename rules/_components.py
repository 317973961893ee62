"""What the rules on manifests, agents, commands, hooks and servers share."""

import re
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

from skilllint.api import Catalog, Context, Document, Edit, Finding, Fix, Ref, Span, Subject, Value, derived
from skilllint.catalog.components import plugin_names, values_with_role
from skilllint.hosts.claude_code import TOOLS
from skilllint.hosts.formats.shapes import Harm
from skilllint.hosts.kinds import CLAUDE_PLUGIN, SubjectKind
from skilllint.hosts.known import CLAUDE, titles
from skilllint.model.paths import basename, inside, parent
from skilllint.model.spelling import typo_of

Check = Callable[[Any, Context], Iterable[Finding]]
WITH_HOOKS: tuple[SubjectKind, ...] = ("hooks", "manifest", "skill", "agent", "command")
_TOOLS_BY_LOWER_CASE = {tool.lower(): tool for tool in TOOLS}


def for_targets(check: Check) -> Check:
    """These files belong to one host wherever they lie, so only `--target` can rule a finding out."""

    @wraps(check)
    def filtered(subject: Any, context: Context) -> Iterable[Finding]:
        findings, targets = check(subject, context), context.project.settings.target
        return (each for each in findings if any(host in targets for host in each.hosts)) if targets else findings

    return filtered


def harmed(
    path: str, span: Span | None, cause: str, harm: Harm, advice: str = "", fix: Fix | None = None, host: str = CLAUDE
) -> Finding:
    message = f"{cause}. {titles([host])} {harm.effect}."
    return Finding(path, span, message, advice or None, fix, (host,), harm.severity)


def change(document: Document, span: Span, text: str, safe: bool = False) -> Fix:
    return Fix(f"Write `{text}`", (Edit(document.path, span, text),), safe)


def rewrite(document: Document, value: Value, span: Span, text: str, safe: bool) -> Fix | None:
    """Put text with double quotes in place of a piece of a string, if the string's style can hold it."""
    if not value.style and text[0] == '"' and span.start == value.span.start:
        return None
    written = text.replace('"', '\\"') if value.style == '"' else text
    return Fix(f"Write `{text}`", (Edit(document.path, span, written),), safe)


def is_for_people(subject: Subject) -> bool:
    """A README, or a page that is named as if it were one."""
    return re.fullmatch(r"[A-Z_-]+(\.[\w-]+)?|(?i:readme.*|index)|[_.].*", subject.id) is not None


def is_put_away(path: str) -> bool:
    return re.search(r"(?i)^[._]|template|example|deprecated|archived?$|draft|^test", basename(path)) is not None


def is_in_absent_submodule(path: str, subject: Subject) -> bool:
    repository = subject.place.repository
    lines = subject.read(f"{repository}/.gitmodules").text.splitlines() if repository else []
    folders = [f"{repository}/{line.partition('=')[2].strip()}" for line in lines if line.strip().startswith("path")]
    return any(inside(path, folder) and not subject.tree.listing(folder) for folder in folders)


def is_warned_against(ref: Ref) -> bool:
    """Whether its sentence tells of what not to do."""
    line, text = ref.document.line_at(ref.span.start), ref.document.text
    before = re.split(r"[.;] ", text[max(line.start, ref.span.start - 300) : ref.span.start])[-1]
    after = re.split(r"[.;] ", text[ref.span.end : min(line.end, ref.span.end + 300)])[0]
    return re.search(r"(?i)\b(not|never|don't|cannot|mistakenly)\b", f"{before} {after}") is not None


def tool_spelled(name: str) -> str:
    """The built-in tool that has these letters, in whatever case."""
    return _TOOLS_BY_LOWER_CASE.get(name.lower(), "")


def tool_like(name: str) -> str:
    """The built-in tool within a slip of this name. `LS` was a tool, and is no slip for `LSP`."""
    return tool_spelled(typo_of(name.lower(), _TOOLS_BY_LOWER_CASE) or "") if len(name) > 2 else ""


def files_below(folder: str, subject: Subject) -> list[str]:
    """At any depth. Links to folders are not followed."""
    folders, files = [folder], list[str]()
    for above in folders:
        for name, node in subject.tree.listing(above).items():
            (folders if node.kind == "folder" else files).append(f"{above}/{name}")
    return sorted(files)


def pages_to_load(folder: str, subject: Subject, catalog: Catalog) -> list[str]:
    """The Markdown files that were written as agents or commands. A subfolder may also hold notes for these."""
    pages = (catalog.file(path) for path in files_below(folder, subject) if path.endswith(".md"))
    return [
        page.entry
        for page in pages
        if not is_for_people(page)
        and (parent(page.entry) == folder or (page.description and not is_put_away(parent(page.entry))))
    ]


@derived
def own_servers(catalog: Catalog, plugin: str) -> dict[str, str]:
    """For each MCP server of a plugin, the prefix that its tools would have elsewhere, and the one they have."""
    name = next(iter(plugin_names(plugin, catalog)), "")
    paths = [path for file in (".mcp.json", CLAUDE_PLUGIN) if catalog.tree.exists(path := f"{plugin}/{file}")]
    servers = [spot.key for path in paths for _, spot in values_with_role("server", catalog.file(path), catalog)]
    return {f"mcp__{server}": re.sub(r"[^\w-]", "_", f"mcp__plugin_{name}_{server}") for server in servers}
