"""Where a plugin's name is written: in manifests, as a prefix, and as the id by which it is installed."""

import re
from collections.abc import Iterator

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import NAMED_KINDS
from skilllint.hosts.claude_settings import read_json_object
from skilllint.hosts.kinds import CLAUDE_MARKETPLACE, CODEX_MARKETPLACE, GEMINI_EXTENSION
from skilllint.hosts.plugins import Plugin
from skilllint.model.caching import derived
from skilllint.model.findings import Span
from skilllint.model.paths import basename, inside, parent
from skilllint.parse.document import Document
from skilllint.parse.frontmatter import parse_json_object
from skilllint.parse.yaml_tree import Value


def plugins_of(catalog: Catalog) -> list[Plugin]:
    """The plugins that the collection's manifests declare, whether or not they have skills."""
    folders = (parent(folder) for folder in catalog.paths_ending(".claude-plugin"))
    declared = (plugin for folder in folders for plugin in catalog.layout.around(folder).plugins)
    return list({(plugin.path, plugin.name): plugin for plugin in declared}.values())


def plugin_mentions(document: Document, name: str, folder: str, catalog: Catalog) -> Iterator[Span]:
    """The places that call the plugin in `folder` by `name`. As a plain word, the name may mean anything."""
    if name not in document.text:
        return
    for value in _manifest_values(document, folder):
        if value.text == name:
            yield Span(value.span.start + 1, value.span.end - 1)
    pattern = rf"(?:(?<=@agent-)|(?<=mcp__plugin_)|(?<![\w@.:-])){re.escape(name)}(?=[:@_])"
    for match in re.finditer(pattern, document.text):
        before, after = document.text[max(match.start() - 12, 0) : match.start()], document.text[match.end() :][:200]
        if _is_the_plugin(before, after, folder, catalog):
            yield Span(*match.span())


def _is_the_plugin(before: str, after: str, folder: str, catalog: Catalog) -> bool:
    following = re.match(r"[\w-]*", after[1:])
    word = following[0] if following else ""
    if after[0] == "@":
        return word in _marketplace_names(catalog)
    if after[0] == "_":
        return before.endswith("mcp__plugin_")
    if before.endswith(("<", "</", "Bash(")) or re.search(r"[\w.]/\Z|\brun \Z", before):
        return False  # a tag, a program, an image or a package's script
    is_a_call = before.endswith(("Skill(", "Agent(")) or re.search(r"(?<![^\s`(*\"'|\[])/\Z", before)
    return bool(is_a_call) or word in _names_offered(catalog, folder)


def _manifest_values(document: Document, folder: str) -> Iterator[Value]:
    """The values that would be a plugin's name: its own manifests' `name`, a marketplace's entries, dependencies."""
    file = basename(document.path)
    if file not in ("plugin.json", "marketplace.json", GEMINI_EXTENSION):
        return
    fields = parse_json_object(document.text)
    is_its_own = file != "marketplace.json" and folder in (parent(document.path), parent(parent(document.path)))
    if is_its_own and (own := fields.get("name")):
        yield own
    lists = [fields.get("plugins"), fields.get("dependencies")]
    for listed in lists:  # grows with the dependencies of a marketplace's entries
        for entry in listed.items if listed else ():
            yield entry.get("name") or entry
            lists.append(entry.get("dependencies"))


@derived
def _names_offered(catalog: Catalog, folder: str) -> set[str]:
    """What may follow the plugin's prefix: a skill, an agent, a command, or a subfolder of those."""
    offered = [each for each in catalog.survey.subjects if each.kind in NAMED_KINDS and inside(each.entry, folder)]
    return {name for each in offered for name in (each.id, each.name, basename(parent(each.entry)))}


@derived
def _marketplace_names(catalog: Catalog) -> set[str]:
    paths = (*catalog.paths_ending(CLAUDE_MARKETPLACE), *catalog.paths_ending(CODEX_MARKETPLACE))
    return {str(read_json_object(catalog.tree, path).get("name")) for path in paths}
