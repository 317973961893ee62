"""Lets the tests be written once, on Windows too: their paths print with `/`, and their files are UTF-8 with LF.

A test that makes a link, or a name that Windows does not allow, is skipped at that point. The program's own use of
pathlib is changed too, so `test_windows.py` runs it in processes of its own.
"""

import os
from pathlib import Path

import pytest

from skilllint.model import system


def _if_the_name_is_allowed(make):
    def checked(path, *arguments, **options):
        if not all(name == ".." or system.is_allowed_name(name) for name in path.parts[bool(path.anchor) :]):
            pytest.skip("it needs a file name that Windows does not allow")
        if path.exists() and path.name != (known := path.resolve().name) and path.name.lower() == known.lower():
            pytest.skip("it needs two names that differ only in letter case")
        return make(path, *arguments, **options)

    return checked


@pytest.fixture(autouse=True)
def _files_as_elsewhere(tmp_path, monkeypatch):
    """It waits for `tmp_path`, as pytest itself tries to make a link there."""

    def write_text(path, text, encoding="utf-8", errors="strict", newline=None):
        path.write_bytes(text.encode(encoding, errors))

    def read_text(path, encoding="utf-8", errors="strict"):
        with open(path, encoding=encoding, errors=errors) as file:
            return file.read()

    def symlink(*arguments, **options):
        pytest.skip("it needs a symbolic link on the disk, and Wine makes none")

    def rename(path, target):
        """Wine takes a change of letter case alone for no change."""
        os.rename(path, waypoint := f"{path}.moving")
        os.rename(waypoint, target)
        return Path(target)

    spelled = Path.__str__
    monkeypatch.setattr(Path, "__str__", lambda path: spelled(path).replace("\\", "/"))
    monkeypatch.setattr(Path, "write_text", write_text)
    monkeypatch.setattr(Path, "read_text", read_text)
    monkeypatch.setattr(Path, "rename", rename)
    monkeypatch.setattr(os, "symlink", symlink)
    for name in "mkdir", "touch", "write_bytes":
        monkeypatch.setattr(Path, name, _if_the_name_is_allowed(getattr(Path, name)))
