"""Paths that are missing only because a git submodule is not checked out."""

from skilllint.api import Subject
from skilllint.model.paths import inside


def is_in_absent_submodule(path: str, subject: Subject) -> bool:
    repository = subject.place.repository
    lines = subject.read(f"{repository}/.gitmodules").text.splitlines() if repository else []
    folders = [f"{repository}/{line.partition('=')[2].strip()}" for line in lines if line.strip().startswith("path")]
    return any(inside(path, folder) and not subject.tree.listing(folder) for folder in folders)
