"""The address from which other machines can get this skilllint. Its name on PyPI is another product's."""

import json
import os
import re
from contextlib import suppress
from importlib import metadata
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

from skilllint.catalog.git import Git, GitError
from skilllint.model.errors import UsageError
from skilllint.model.json_values import lookup
from skilllint.model.machine import Machine
from skilllint.model.regex import regex

_HOST = r"(?P<host>[\w-]+(?:\.[\w-]+)+)"  # a name with no dot is a drive, or an alias that only this machine knows
_PATH = r"(?P<path>[\w.~%+/-]+)"
_URL = regex(rf"(?P<scheme>(?:https?|ssh|git)://)(?:(?P<user>[^/?#]*)@)?{_HOST}(?P<rest>(?::\d+)?/{_PATH})(?:[?#].*)?")
_SHORT_SSH = regex(rf"(?P<scheme>)(?:(?P<user>[^/:]*)@)?{_HOST}(?P<rest>:{_PATH})")
_THIS_MACHINE = regex(r"127\.[\d.]+|0\.0\.0\.0|.*\.localhost")
_REVISION = regex(r"\w[\w./+-]*")


class Address(NamedTuple):
    url: str
    revision: str

    @property
    def on_github(self) -> str | None:
        """Return `OWNER/NAME`, if the repository is on github.com."""
        parts = _parts(self.url)
        is_github = parts and parts["host"].lower() == "github.com"
        return parts["path"].strip("/").removesuffix(".git") if parts and is_github else None


class NoAddress(NamedTuple):
    reason: str


class _Source(NamedTuple):
    """What is known of where this installation came from. `doubt` says why others could not get it there."""

    url: str | None = None
    commit: str | None = None
    doubt: str | None = None


def find_address(machine: Machine, url: str | None, revision: str | None) -> Address | NoAddress:
    """A URL or a revision that the user gives replaces the one that the installer recorded."""
    shared = url and _shareable(url.removeprefix("git+"))
    if url and not shared:  # it is not repeated, as it may hold a password
        raise UsageError("--address takes a git URL that other machines can reach: https://HOST/PATH/skilllint.")
    if revision and not _REVISION.fullmatch(revision):
        raise UsageError("--rev takes a commit or a tag.")
    source = _source(machine)
    if not (shared or revision) and source.doubt:
        return NoAddress(source.doubt)
    shared, revision = shared or source.url, revision or source.commit
    if not (shared and revision):
        raise UsageError(f"Pass both --address and --rev, as {source.doubt}.")
    return Address(shared, revision)


def _source(machine: Machine) -> _Source:
    record = None
    with suppress(metadata.PackageNotFoundError, ValueError):
        record = json.loads(metadata.distribution("skilllint").read_text("direct_url.json") or "")
    url, commit = str(lookup(record, ("url",))), lookup(record, ("vcs_info", "commit_id"))
    is_from_git = lookup(record, ("vcs_info", "vcs")) == "git" and _REVISION.fullmatch(str(commit))
    if lookup(record, ("subdirectory",)) or not (is_from_git or lookup(record, ("dir_info",)) is not None):
        return _Source(doubt="skilllint was not installed from a git repository of its own")
    if url.startswith("file:"):
        clone = machine.absolute(url2pathname(urlsplit(url).path))
        return _source_of_clone(Git(clone, _without_a_repository(machine)), commit or "HEAD")
    shared = _shareable(url)
    return _Source(shared, commit, None if shared else "skilllint came from an address that only this machine knows")


def _without_a_repository(machine: Machine) -> dict[str, str]:
    """These variables would make git answer for the user's repository, and not for the clone."""
    return {name: value for name, value in machine.environment.items() if name not in ("GIT_DIR", "GIT_COMMON_DIR")}


def _source_of_clone(git: Git, revision: str) -> _Source:
    def words(*query: str) -> list[str]:
        return os.fsdecode(git.ask(*query)).split()

    try:
        [commit] = words("rev-parse", "--verify", f"{revision}^{{commit}}")
        names = sorted(words("remote"), key=lambda name: name != "origin")
        urls = {name: _shareable(" ".join(words("remote", "get-url", "--", name))) for name in names}
        remotes = {name: url for name, url in urls.items() if url}
        for name, url in remotes.items():
            if words("for-each-ref", "--count=1", f"--contains={commit}", f"refs/remotes/{name}/"):
                return _Source(url, commit)
    except GitError:
        return _Source(doubt="skilllint was installed from a folder that is gone, or that git cannot read as a clone")
    lack = "is at a commit that has not been pushed" if remotes else "has no remote that other machines can reach"
    return _Source(next(iter(remotes.values()), None), commit, f"the clone that skilllint was installed from {lack}")


def _parts(url: str) -> re.Match[str] | None:
    return _URL.fullmatch(url) or _SHORT_SSH.fullmatch(url)


def _shareable(url: str) -> str | None:
    """Return the URL without credentials, or None if it names this machine. The `git@` of SSH is everyone's."""
    parts = _parts(url)
    if not parts or _THIS_MACHINE.fullmatch(parts["host"]):
        return None
    user = "git@" if parts["user"] == "git" and parts["scheme"] in ("", "ssh://") else ""
    return f"{parts['scheme']}{user}{parts['host']}{parts['rest']}"
