"""What needs a skill to stay as it is: files that a move does not rewrite, and calls that only the host answers."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.host_settings import read_json_object
from skilllint.catalog.roots import project_roots
from skilllint.catalog.subject import Subject
from skilllint.documents.document import Document
from skilllint.model.findings import Span
from skilllint.model.paths import inside, relative
from skilllint.moving.bystanders import outside_contract, pages_under

_IN_A_PROJECT = (
    *("CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", "GEMINI.md", ".mcp.json"),
    *(f".claude/{name}" for name in ("CLAUDE.md", "settings.json", "settings.local.json")),
    *(f".claude/{name}" for name in ("agents", "commands", "hooks", "rules")),
)


class Need(NamedTuple):
    """`text` is the path or the name alone, as the rest of such a line may hold a secret."""

    name: str
    path: str
    line: int
    text: str


def outsiders(catalog: Catalog) -> list[Subject]:
    """This project's skills and instructions, and the settings of the hosts' servers."""
    tree, places = catalog.tree, catalog.places
    roots = project_roots(tree, places)
    paths = [f"{places.project}/{name}" for name in _IN_A_PROJECT if places.project != places.home]
    paths += [f"{places.codex}/{name}" for name in ("AGENTS.md", "config.toml")]
    paths += [f"{places.home}/{name}" for name in (".gemini/GEMINI.md", ".gemini/settings.json", ".cursor/mcp.json")]
    paths += [f"{places.config}/opencode/{name}" for name in ("AGENTS.md", "opencode.json", "opencode.jsonc")]
    skills = Catalog(tree, places, roots).skills
    return [*(skill for skill in skills if not catalog.owner(skill.real)), *pages_under(catalog, paths)]


def paths_into(folder: str, skills: Iterable[Subject], catalog: Catalog) -> Iterator[Need]:
    """Where these skills, or Claude Code's MCP servers, name an entry of `folder` by its full path."""
    places = catalog.places
    spellings = [re.escape(folder)]
    if inside(folder, places.home):
        spellings.append(r"(?:~|\$HOME|\$\{HOME\})\"?/" + re.escape(relative(folder, places.home)))
    pattern = re.compile(rf"(?:{'|'.join(spellings)})/(\w(?:[\w.-]*\w)?)")
    for document in (document for skill in skills for document in skill.texts()):
        for match in pattern.finditer(outside_contract(document.text)):
            yield _need(match[1], document, Span(*match.span()))
    # The rest of this file is history, which names paths that nothing uses any more.
    state = read_json_object(catalog.tree, places.claude_state)
    projects = state.get("projects")
    for scope in (state, *(projects.values() if isinstance(projects, dict) else ())):
        servers = json.dumps(scope.get("mcpServers"), ensure_ascii=False) if isinstance(scope, dict) else ""
        yield from (Need(match[1], places.claude_state, 1, match[0]) for match in pattern.finditer(servers))


def preloads(page: Subject) -> Iterator[tuple[str, Span]]:
    """The names under `skills` in the frontmatter of an agent."""
    if page.form == "file" and (value := page.frontmatter.get("skills")):
        for match in re.finditer(r"\w[\w.:-]*", page.frontmatter.raw(value.span)):
            yield match[0], Span(value.span.start + match.start(), value.span.start + match.end())


def preloaded_by(pages: Iterable[Subject]) -> Iterator[Need]:
    return (_need(name, page.document, span) for page in pages for name, span in preloads(page))


def _need(name: str, document: Document, span: Span) -> Need:
    return Need(name, document.path, document.region(span).line, document[span])
