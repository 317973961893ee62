"""What a move loses on Windows, where git alone knows of links and executable bits, and only by their old paths."""

import shlex

from skilllint.api import Project, Refusal
from skilllint.catalog.git.checkouts import known_only_to_git
from skilllint.model.machine import repository_of
from skilllint.model.paths import inside, relative


def refuse_moving_links_kept_as_text(before: Project) -> None:
    for path in known_only_to_git(before.tree, before.moves.pairs):
        if before.tree.link_target(path) is not None:
            raise Refusal(
                f"{before.machine.shown(path)} is a link that git has checked out as a text file, and at a new path "
                "it would be committed as one. Make the move with `git mv`, and then run "
                "`skilllint check --since HEAD --fix`. Nothing was changed."
            )


def command_to_keep_bits(before: Project) -> str | None:
    """The command, for a POSIX shell, that records the moved scripts as executable again."""
    moved = [before.moves.forward(path) for path in known_only_to_git(before.tree, before.moves.pairs)]
    repository = repository_of(moved[0]) if moved else None
    if not repository:
        return None
    folder = before.machine.cwd if inside(before.machine.cwd, repository) else repository
    git = ["git"] if folder == before.machine.cwd else ["git", "-C", folder]
    names = [relative(path, folder) for path in moved]
    patterns = [f":(literal){name}" if "[" in name else name for name in names]
    return shlex.join([*git, "add", "--chmod=+x", "--", *patterns])
