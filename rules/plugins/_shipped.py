"""Which of the files in a plugin's folder matter to its users."""

from functools import cached_property

from skilllint.api import Project
from skilllint.catalog.subject import ENTRY_FILE
from skilllint.hosts.kinds import CLAUDE_MARKETPLACE, CLAUDE_PLUGIN
from skilllint.hosts.plugins import Declaration
from skilllint.model.paths import basename, inside, lineage, relative
from skilllint.model.regex import regex
from skilllint.model.sample_paths import is_for_tests
from skilllint.references.scripts_run import scripts_run

_LOADED = (
    *(CLAUDE_PLUGIN, "skills", "commands", "agents", "hooks", "bin", "output-styles", "monitors", "themes"),
    *("workflows", ".mcp.json", ".lsp.json", "settings.json"),
)
_FOR_DEVELOPERS = regex(r"\.|docs/|(README|CHANGELOG|CONTRIBUTING|LICEN[CS]E|CLAUDE|AGENTS)\b[^/]*\Z")


class ShippedFiles:
    """A plugin's own folder is all for its users, but for its tests and its pages for developers.

    One at the top of a repository or a marketplace shares its folder. It has only what is loaded, and what that uses.
    """

    def __init__(self, declaration: Declaration, project: Project) -> None:
        self._project, self._folder = project, declaration.folder
        names = project.tree.listing(self._folder)
        is_a_top = ".git" in names or project.tree.exists(f"{self._folder}/{CLAUDE_MARKETPLACE}")
        self._is_shared = is_a_top and ENTRY_FILE not in names
        # The entries that share a marketplace's folder each have only the skills that they list.
        picks_skills = is_a_top and "source" in declaration.fields and "skills" in declaration.fields
        usual = (f"{self._folder}/{name}" for name in _LOADED if not (picks_skills and name == "skills"))
        self._loaded = {*usual, *declaration.plugin().declared, *declaration.listed_files()} - {self._folder}

    def __contains__(self, path: str) -> bool:
        if not inside(path, self._folder):
            return False
        below, owner = relative(path, self._folder), self._project.catalog.owner(path)
        in_a_skill = relative(path, owner.folder) if owner else below
        if basename(path) != ENTRY_FILE and is_for_tests(in_a_skill):
            return False
        if not self._loaded.isdisjoint(lineage(path)) or not (self._is_shared or _FOR_DEVELOPERS.match(below)):
            return True
        return not self._used.isdisjoint(lineage(path))

    @cached_property
    def _used(self) -> set[str]:
        """A bare path, such as `README.md`, more likely means a file of the user's project."""
        project, used = self._project, set[str]()
        for subject in project.catalog.survey.subjects:
            if not self._loaded.isdisjoint(lineage(subject.entry)):
                refs = (ref for ref in project.refs(subject) if ref.is_path and not ref.pattern)
                used |= {ref.target for ref in refs if ref.target and (ref.is_followed or ref.base == "plugin")}
                used |= {script.document.path for script in scripts_run(subject, project.catalog)}
        return used - set(lineage(self._folder))
