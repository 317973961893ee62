"""What the rules on manifests, agents, commands, hooks and servers share."""

import re
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

from skilllint.api import Catalog, Context, Document, Edit, Finding, Fix, Span, Subject, Value, derived
from skilllint.api.components import CLAUDE_PLUGIN, Harm, Kind, playing, plugin_names
from skilllint.api.hosts import CLAUDE, titles
from skilllint.api.paths import basename

Check = Callable[[Any, Context], Iterable[Finding]]
WITH_HOOKS: tuple[Kind, ...] = ("hooks", "manifest", "skill", "agent", "command")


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


@derived
def own_servers(catalog: Catalog, plugin: str) -> dict[str, str]:
    """For each MCP server of a plugin, the prefix that its tools would have elsewhere, and the one they have."""
    name = next(iter(plugin_names(plugin, catalog)), "")
    paths = [path for file in (".mcp.json", CLAUDE_PLUGIN) if catalog.tree.exists(path := f"{plugin}/{file}")]
    servers = [spot.key for path in paths for _, spot in playing("server", catalog.file(path), catalog)]
    return {f"mcp__{server}": re.sub(r"[^\w-]", "_", f"mcp__plugin_{name}_{server}") for server in servers}
