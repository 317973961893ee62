"""Files that are part of no skill, and may still refer to one: a plugin's manifest, a README, CLAUDE.md."""

from collections.abc import Iterator

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.skill import Skill
from skilllint.model.paths import join
from skilllint.moving.stubs import is_stub

_SUFFIXES = (".md", ".mdx", ".mdc", ".json", ".yaml", ".yml", ".toml", ".sh", ".py", ".js", ".ts", "Makefile")


def host_files(catalog: Catalog) -> Iterator[Skill]:
    """Claude Code's instructions, settings, commands, agents and hooks. Each is read as a skill of one file."""
    tree, claude = catalog.tree, catalog.places.claude
    folders = [catalog.places.commands, *(f"{claude}/{name}" for name in ("agents", "hooks", "rules"))]
    paths = [f"{claude}/CLAUDE.md", f"{claude}/settings.json"]
    for folder in folders:  # grows as subfolders are found
        for name, node in sorted(tree.listing(folder).items()):
            (folders if node.kind == "folder" else paths).append(join(folder, name))
    for path in paths:
        page = Skill(tree, path, path, "loose")
        page.installed = True
        if page.document.text and not is_stub(page.document.text):
            yield page


def project_files(catalog: Catalog) -> Iterator[Skill]:
    tree = catalog.tree
    for folder in catalog.survey.folders:
        around = catalog.layout.around(folder)
        for name, node in sorted(tree.listing(folder).items()) if not catalog.owner(folder) else ():
            path = join(folder, name)
            is_history = name.upper().startswith(("CHANGELOG", "HISTORY"))
            if node.kind != "file" or not name.endswith(_SUFFIXES) or is_history or catalog.owner(path):
                continue
            if not catalog.is_ignored(path, around.repository) and not catalog.excludes(path):
                page = Skill(tree, path, path, "loose")
                page.repository, page.plugin = around.repository, around.plugin_of(folder)
                yield page
