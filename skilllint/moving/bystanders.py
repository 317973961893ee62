"""Files that are part of no skill, and may still refer to one: a plugin's manifest, a README, CLAUDE.md."""

from collections.abc import Iterator

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import DEPENDENCY_FOLDERS, Subject
from skilllint.model.paths import join
from skilllint.moving.stubs import is_stub

CONTRACT_START, CONTRACT_END = "<!-- skill-mcp-contract:start -->", "<!-- skill-mcp-contract:end -->"
_SUFFIXES = (".md", ".mdx", ".mdc", ".json", ".yaml", ".yml", ".toml", ".sh", ".py", ".js", ".ts", "Makefile")


def host_files(catalog: Catalog) -> Iterator[Subject]:
    """Claude Code's instructions, settings, commands, agents and hooks."""
    names = ("CLAUDE.md", "settings.json", "settings.local.json", "agents", "hooks", "rules")
    return pages_under(catalog, [catalog.places.commands, *(join(catalog.places.claude, name) for name in names)])


def pages_under(catalog: Catalog, paths: list[str]) -> Iterator[Subject]:
    """The text files at or below these paths."""
    tree = catalog.tree
    for path in paths:
        if entries := tree.listing(path):
            inner = (
                name
                for name, node in sorted(entries.items())
                if node.kind != "link" or not tree.listing(join(path, name))
            )
            yield from pages_under(catalog, [join(path, name) for name in inner if name not in DEPENDENCY_FOLDERS])
            continue
        page = catalog.file(path)
        if page.document.text and not is_stub(page.document.text):
            yield page


def outside_contract(text: str) -> str:
    """The text with skilllint's own block blanked out. That block is kept up to date separately."""
    start, end = text.find(CONTRACT_START), text.find(CONTRACT_END)
    return text[:start] + " " * (end - start) + text[end:] if 0 <= start < end else text


def project_files(catalog: Catalog) -> Iterator[Subject]:
    tree = catalog.tree
    for folder in catalog.survey.folders:
        around = catalog.layout.around(folder)
        for name, node in sorted(tree.listing(folder).items()) if not catalog.owner(folder) else ():
            path = join(folder, name)
            is_history = name.upper().startswith(("CHANGELOG", "HISTORY"))
            if node.kind != "file" or not name.endswith(_SUFFIXES) or is_history or catalog.owner(path):
                continue
            if not catalog.is_ignored(path, around.repository) and not catalog.excludes(path):
                yield catalog.file(path)
