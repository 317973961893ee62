from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from skilllint.api import Context, Finding, Ref, Subject, rule
from skilllint.catalog.subject import ENTRY_FILE
from skilllint.fixers.text import replace_text
from skilllint.hosts.kinds import CODEX_PLUGIN
from skilllint.hosts.known import CLAUDE, CODEX
from skilllint.hosts.other_plugins import is_agent_plugin
from skilllint.hosts.plugins import plugin_root
from skilllint.model.paths import basename, inside, normal, parent, relative
from skilllint.model.spelling import typo_of
from skilllint.references.manifest_paths import ManifestPath, manifest_paths
from skilllint.rules._component_paths import followed_paths, harm_of_losing
from skilllint.rules._host_findings import for_targets, host_finding
from skilllint.rules._submodules import is_in_absent_submodule

# The keys of an entry, and the names in its folder, that give Codex something to load.
_CODEX_PARTS = {"skills", "commands", "hooks", "mcpServers", ".mcp.json", "apps", ".app.json"}


class _Fault(NamedTuple):
    problem: str
    advice: str = ""
    meant: str = ""  # the path that was likely meant
    is_certain: bool = False


@rule("error", fixable=True, on=("manifest", "skill"))
@for_targets
def missing_component(subject: Subject, context: Context) -> Iterator[Finding]:
    """A path in a manifest leads to nothing that the host can load.

    It does not exist, is a pattern, or names a SKILL.md and not its folder. The
    paths of a marketplace's entry start at the entry's `source`.

    Before:

        ==> /.claude-plugin/plugin.json <==
        {"name": "books", "skills": ["./extra/report/SKILL.md"]}
        ==> /extra/report/SKILL.md <==
        Totals sales.

    After:

        ==> /.claude-plugin/plugin.json <==
        {"name": "books", "skills": ["./extra/report"]}
        ==> /extra/report/SKILL.md <==
        Totals sales.
    """
    listed = {path.ref.target for path in manifest_paths(subject, context.catalog)}
    for path in followed_paths(subject, context.catalog):
        if fault := _fault(path, subject, listed):
            (problem, advice, meant, safe), ref = fault, path.ref
            harm = harm_of_losing(path)
            if _is_harmless(path, context):
                harm = harm._replace(severity="warning" if ref.target else "info")
            fix = replace_text(ref.document, ref.span, meant, safe) if meant else None
            advice = f"Write `{meant}`." if meant else advice
            yield host_finding(ref.document.path, ref.span, f"`{ref.text}` {problem}", harm, advice, fix, path.host)


def _is_harmless(path: ManifestPath, context: Context) -> bool:
    """Codex passes over an icon that is yet to be drawn, and the folder of skills in a plugin that has none."""
    if path.role == "icon":
        return ".." not in path.ref.path
    is_default = path.host == CODEX and path.role == "skills" and path.ref.path.rstrip("/") == "skills"
    return is_default and not any(inside(skill.folder, path.ref.origin) for skill in context.catalog.skills)


def _fault(path: ManifestPath, subject: Subject, listed: set[str | None]) -> _Fault | None:
    ref = path.ref
    if not inside(ref.aimed, ref.origin):
        return None  # `outside_plugin` reports it
    if ref.target and path.role == "skills":
        return _skills_fault(path, subject)
    if ref.target:
        return _source_fault(path, subject) if path.role == "source" else None
    if "*" in ref.path:
        return _Fault("is a pattern, which is not expanded", "List each path.")
    if is_in_absent_submodule(ref.aimed, subject):
        return None
    return _Fault("does not exist", "Correct the path, or remove it.", _meant(ref, subject, listed))


def _skills_fault(path: ManifestPath, subject: Subject) -> _Fault | None:
    """Other hosts look at any depth. A SKILL.md that is miscased, or a link that dangles, has a rule of its own."""
    ref, entries = path.ref, subject.tree.listing(path.ref.aimed)
    if basename(ref.aimed) == ENTRY_FILE:
        folder = "./" if parent(ref.aimed) == ref.origin else ref.text.removesuffix(ENTRY_FILE).rstrip("/")
        return _Fault("names a file, not the skill's folder", meant=folder, is_certain=path.host == CLAUDE)
    if path.host != CLAUDE and ref.aimed != ref.origin:
        return (
            None if _may_hold_a_skill(ref.aimed, subject) else _Fault(f"has no {ENTRY_FILE} below it", "Add a skill.")
        )
    if ref.aimed in (ref.origin, f"{ref.origin}/skills"):
        return None
    names = chain(entries, *(subject.tree.listing(f"{ref.aimed}/{name}") for name in entries))
    if ENTRY_FILE.lower() in map(str.lower, names) or any(node.kind == "link" for node in entries.values()):
        return None
    return _Fault(f"has no {ENTRY_FILE} in it, or in a folder directly below", "List each skill's own folder.")


def _may_hold_a_skill(folder: str, subject: Subject) -> bool:
    return is_in_absent_submodule(folder, subject) or any(
        name.lower() == ENTRY_FILE.lower()
        or node.kind == "link"
        or (node.kind == "folder" and _may_hold_a_skill(f"{folder}/{name}", subject))
        for name, node in subject.tree.listing(folder).items()
    )


def _codex_source_fault(path: ManifestPath, subject: Subject) -> _Fault | None:
    """An entry that says more of its plugin than where it is takes the place of a manifest."""
    folder, tree = path.ref.aimed, subject.tree
    has_manifest = any(tree.exists(f"{folder}/.{host}-plugin/plugin.json") for host in ("codex", "claude", "cursor"))
    if has_manifest or is_agent_plugin(tree, folder) or is_in_absent_submodule(folder, subject):
        return None
    said = {field.key for field in path.declaration.value.fields} - {"name", "source"}
    if said and not _CODEX_PARTS.isdisjoint(said | tree.listing(folder).keys()):
        return None
    return _Fault("has no manifest that Codex reads", f"Name the folder that holds `{CODEX_PLUGIN}`.")


def _source_fault(path: ManifestPath, subject: Subject) -> _Fault | None:
    folder = path.ref.aimed
    if subject.tree.kind(folder) != "folder":
        return _Fault("is not a folder", "Name the plugin's folder.")
    if path.host == CODEX:
        return _codex_source_fault(path, subject)
    is_plugin = subject.tree.listing(folder).keys() & {".claude-plugin", "skills", ENTRY_FILE}
    if path.host == CLAUDE and basename(folder) == "skills" and not (is_plugin or path.declaration.value.get("skills")):
        return _Fault("is treated as a plugin, but has no `skills/` in it", 'Add `"skills": ["./"]` to the entry.')
    return None


def _meant(ref: Ref, subject: Subject, listed: set[str | None]) -> str:
    """The same path from the marketplace's folder or its `pluginRoot`, or else an unlisted name that is a typo away."""
    tree, aimed = subject.tree, ref.aimed
    for start in ("", plugin_root(subject.frontmatter)):
        path = normal(f"{parent(parent(subject.entry))}/{start}/{ref.path}")
        if inside(path, ref.origin) and tree.exists(path):
            return "./" + relative(path, ref.origin)
    alike = typo_of(basename(aimed), tree.listing(parent(aimed)))
    if not alike or f"{parent(aimed)}/{alike}" in listed:
        return ""
    return ref.text.rstrip("/").removesuffix(basename(aimed)) + alike
