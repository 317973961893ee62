"""What git would ignore in a staged tree. Git itself can answer only for the disk."""

import os
from contextlib import suppress
from typing import TYPE_CHECKING

from skilllint.catalog.git import Git, GitError
from skilllint.model.caching import Cache, derived
from skilllint.model.machine import Machine, repository_of
from skilllint.model.paths import inside, lineage, parent, relative
from skilllint.model.tree import Tree
from skilllint.parse.document import BOM, Document

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec


class IgnorePatterns:
    """Unlike a lint, a move must heed the user's own ignore file too, as their next `git add` will."""

    def __init__(self, tree: Tree, machine: Machine) -> None:
        self._tree = tree
        self._machine = machine
        self.cache: Cache = {}

    @derived
    def ignore(self, path: str, is_folder: bool = False) -> str | None:
        """The file whose pattern has git ignore `path`, if any does."""
        repository = self._repository_of(parent(path))
        if not repository:
            return None
        if parent(path) != repository and (source := self.ignore(parent(path), True)):
            return source  # git does not look into an ignored folder
        sources = [(folder, f"{folder}/.gitignore") for folder in lineage(parent(path)) if inside(folder, repository)]
        sources += [(repository, file) for file in self._files_outside_the_work_tree(repository)]
        for folder, file in sources:
            name = relative(path, folder) + ("/" if is_folder else "")
            if (is_ignored := self._patterns(file).check_file(name).include) is not None:
                return file if is_ignored else None
        return None

    @derived
    def _repository_of(self, folder: str) -> str | None:
        return repository_of(folder)

    @derived
    def _files_outside_the_work_tree(self, repository: str) -> list[str]:
        git, personal = Git(repository, self._machine.environment), [f"{self._machine.config}/git/ignore"]
        own = ".git/info/exclude"
        with suppress(GitError):
            own = os.fsdecode(git.ask("rev-parse", "--git-path", "info/exclude")).strip()
            personal += os.fsdecode(git.ask("config", "--path", "--get-all", "core.excludesFile")).splitlines()
        chosen = [file for file in personal if file][-1]  # `Git` switches the user's file off
        return [self._machine.absolute(file, repository) for file in (own, chosen)]

    @derived
    def _patterns(self, file: str) -> "GitIgnoreSpec":
        from pathspec import GitIgnoreSpec

        return GitIgnoreSpec.from_lines(Document.read(self._tree, file).text.removeprefix(BOM).splitlines())
