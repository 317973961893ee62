from collections.abc import Iterable, Iterator
from typing import Any

from skilllint.api import Catalog, Context, Finding, Fix, Subject, Value, rule
from skilllint.catalog.components import classify, readings, values_with_role
from skilllint.catalog.subject import ENTRY_FILE
from skilllint.fixers.lists import items_of, set_items
from skilllint.hosts.formats.fitting import PlacedValue
from skilllint.hosts.harms import Harm
from skilllint.hosts.kinds import CLAUDE_MARKETPLACE, CLAUDE_PLUGIN
from skilllint.hosts.known import CLAUDE, CODEX, COPILOT
from skilllint.model.paths import basename, lineage, parent, relative
from skilllint.model.wording import code_series
from skilllint.references.manifest_paths import ManifestPath, manifest_paths
from skilllint.rules._host_findings import for_targets, host_finding
from skilllint.rules.plugins._pages import is_put_away, pages_to_load

_LEFT_OUT = Harm("silently leaves out what is not listed", "warning")


@rule("warning", fixable=True, on=("manifest",))
@for_targets
def unlisted_component(manifest: Subject, context: Context) -> Iterator[Finding]:
    """A manifest's list leaves out an agent, command, skill or plugin that is in the same folder as the listed ones.

    In plugin.json, `agents` and `commands` replace their default folders, while `skills` only adds to
    its own. `skills` must list every skill in the manifests of Codex and Copilot CLI, and in a marketplace's entry
    whose `source` is the marketplace's own folder.

    The fix adds what is missing. It is unsafe, since that may be left out on purpose.

    Before:

        ==> /.claude-plugin/plugin.json <==
        {"name": "books", "agents": ["./agents/auditor.md"]}
        ==> /agents/auditor.md <==
        ==> /agents/clerk.md <==

    After:

        ==> /.claude-plugin/plugin.json <==
        {"name": "books", "agents": ["./agents/auditor.md", "./agents/clerk.md"]}
        ==> /agents/auditor.md <==
        ==> /agents/clerk.md <==
    """
    catalog = context.catalog
    location, reading = classify(manifest, catalog), next(iter(readings(manifest, catalog)), None)
    if not reading or any(misfit.harm.severity == "error" for misfit in reading.fit.misfits):
        return  # a path that is refused is not among those below
    paths = manifest_paths(manifest, catalog)
    if location.location == CLAUDE_PLUGIN:
        yield from _pages(manifest, reading.top, location.folder, paths, context)
    elif (host := reading.format.host) in (CODEX, COPILOT) and (
        listed := {path.ref.target for path in paths if path.role == "skills" and path.ref.path.strip(".")}
    ):
        left = [skill for skill in _skills_in(location.folder, manifest) if not _is_below(skill, listed)]
        yield from _report(manifest, reading.top, "skills", left if all(listed) else [], context, host)
    elif location.location == CLAUDE_MARKETPLACE:
        yield from _marketplace(manifest, reading.top, location.folder, paths, context)


def _pages(
    manifest: Subject, top: PlacedValue, folder: str, paths: list[ManifestPath], context: Context
) -> Iterator[Finding]:
    for key in ("agents", "commands"):
        listed = {path.ref.target for path in paths if path.role == key}
        if top.value.get(key) and all(listed):
            pages = pages_to_load(f"{folder}/{key}", manifest, context.catalog)
            yield from _report(manifest, top, key, (page for page in pages if not _is_below(page, listed)), context)


def _marketplace(
    manifest: Subject, top: PlacedValue, folder: str, paths: list[ManifestPath], context: Context
) -> Iterator[Finding]:
    tree, sources = manifest.tree, [path for path in paths if path.role == "source"]
    folders = {source.ref.target for source in sources if source.ref.target}
    at_top = [source.declaration for source in sources if source.ref.target == folder]
    if at_top and all(entry.value.get("skills") for entry in at_top):
        listed = {path.ref.target for path in paths if path.role == "skills"}
        reached = {tree.real(path) for path in listed | folders if path}
        reached |= {tree.real(skill) for plugin in folders - {folder} for skill in _skills_in(plugin, manifest)}
        left = [
            skill for skill in _skills_in(folder, manifest) if reached.isdisjoint((tree.real(skill), parent(skill)))
        ]
        if None not in listed and not context.catalog.file(f"{folder}/{CLAUDE_PLUGIN}").frontmatter.get("skills"):
            for finding in _report(manifest, at_top[0], "skills", left, context):
                yield finding if len(at_top) == 1 else finding._replace(fix=None)  # any of the entries may be meant
    if all(source.ref.target for source in sources):
        names = {entry.text("name") for _, entry in values_with_role("entry", manifest, context.catalog)}
        beside = (f"{above}/{name}" for above in set(map(parent, folders - {folder})) for name in tree.listing(above))
        plugins = [path for path in beside if path not in folders and tree.exists(f"{path}/{CLAUDE_PLUGIN}")]
        left = [path for path in plugins if context.catalog.file(f"{path}/{CLAUDE_PLUGIN}").name not in names]
        yield from _report(manifest, top, "plugins", left, context)


def _skills_in(plugin: str, manifest: Subject) -> list[str]:
    folders = (f"{plugin}/skills/{name}" for name in manifest.tree.listing(f"{plugin}/skills"))
    return [folder for folder in folders if ENTRY_FILE in manifest.tree.listing(folder)]


def _is_below(path: str, listed: set[str | None]) -> bool:
    return not listed.isdisjoint(lineage(path))


def _report(
    manifest: Subject, holder: PlacedValue, key: str, left: Iterable[str], context: Context, host: str = CLAUDE
) -> Iterator[Finding]:
    folder = classify(manifest, context.catalog).folder
    if names := sorted(relative(path, folder) for path in left if not is_put_away(path)):
        field = next(field for field in reversed(holder.value.fields) if field.key == key)
        advice = "Add it to the list." if len(names) == 1 else "Add them to the list."
        items = [_entry(name, folder, context.catalog) if key == "plugins" else f"./{name}" for name in names]
        cause, fix = f"`{key}` lacks {code_series(names, most=5)}", _adding(items, field.value, manifest, advice)
        yield host_finding(manifest.entry, field.key_span, cause, _LEFT_OUT, advice, fix, host)


def _entry(source: str, marketplace: str, catalog: Catalog) -> dict[str, str]:
    name = catalog.file(f"{marketplace}/{source}/{CLAUDE_PLUGIN}").name
    return {"name": name or basename(source), "source": f"./{source}"}


def _adding(items: list[Any], value: Value, manifest: Subject, advice: str) -> Fix | None:
    if value.kind not in ("list", "text"):
        return None
    return set_items(advice.rstrip("."), manifest.document, value, [*items_of(manifest.document, value), *items])
