"""Repairing a manifest that names a folder of agents, where Claude Code wants each file."""

from skilllint.api import Catalog, Fix, Span, Subject, Value
from skilllint.catalog.components import classify
from skilllint.fixers.lists import items_of, set_items
from skilllint.hosts.kinds import CLAUDE_MARKETPLACE, CLAUDE_PLUGIN
from skilllint.model.paths import inside, normal, relative
from skilllint.references.manifest_paths import manifest_paths
from skilllint.rules.plugins._pages import files_below, pages_to_load


def fixes_for_agent_folders(manifest: Subject, catalog: Catalog) -> dict[Span, Fix]:
    """Return a fix for each such path, by its place. It is safe if every page in the folder is plainly an agent."""
    fixes = {}
    for plugin, agents in _lists_of_agents(manifest, catalog):
        for index, item in enumerate(agents.items or (agents,)):
            folder = normal(f"{plugin}/{item.text}")
            if item.kind != "text" or inside(plugin, folder) or not inside(folder, plugin):
                continue
            if pages := pages_to_load(folder, manifest, catalog):
                listed = items_of(manifest.document, agents)
                files = [file for page in pages if (file := f"./{relative(page, plugin)}") not in listed]
                items = [*listed[:index], *files, *listed[index + 1 :]]
                every_page = [file for file in files_below(folder, manifest) if file.endswith(".md")]
                is_safe = pages == every_page and all(catalog.file(page).description for page in pages)
                fixes[item.span] = set_items("List each agent's file", manifest.document, agents, items, is_safe)
    return fixes


def _lists_of_agents(manifest: Subject, catalog: Catalog) -> list[tuple[str, Value]]:
    """Each value of `agents`, with the folder that its paths start from."""
    file, lists = classify(manifest, catalog), list[tuple[str | None, Value | None]]()
    if file.location == CLAUDE_PLUGIN:
        lists = [(file.folder, manifest.frontmatter.get("agents"))]
    elif file.location == CLAUDE_MARKETPLACE:
        sources = (path for path in manifest_paths(manifest, catalog) if path.role == "source")
        lists = [(source.ref.target, source.declaration.value.get("agents")) for source in sources]
    return [(plugin, agents) for plugin, agents in lists if plugin and agents]
