"""skilllint's entry in a repository's pre-commit file."""

import os
import re
from contextlib import suppress
from typing import Any

from skilllint.adoption import Outcome
from skilllint.adoption.address import Address, NoAddress
from skilllint.catalog.git import Git, GitError
from skilllint.model.errors import Refusal
from skilllint.model.json_values import as_list, lookup
from skilllint.model.paths import basename, join
from skilllint.model.tree import Tree
from skilllint.parse.document import decode, encode
from skilllint.parse.yaml_edits import with_item
from skilllint.parse.yaml_tree import YamlError, parse_yaml

FILE_NAMES = (".pre-commit-config.yaml", ".pre-commit-config.yml")
# The published hook, but with the program that is on the PATH.
LOCAL_HOOK = {
    "id": "skilllint",
    "name": "skilllint",
    "entry": "skilllint check --staged --allow-empty --format concise",
    "language": "system",
    "stages": ["pre-commit"],
    "always_run": True,
    "pass_filenames": False,
}
_WAY_OUT = "Nothing was changed. Add the hook by hand, or pass `--skip pre-commit`."


def stage_hook(tree: Tree, git: Git, address: Address | NoAddress) -> Outcome:
    files = [join(git.repository, name) for name in FILE_NAMES]
    file = next(filter(tree.exists, files), files[0])
    if settings := _prek_settings(tree, git.repository, has_yaml=tree.exists(file)):
        return Outcome("left out", None, f"The hooks are set in {settings}, which skilllint does not edit.")
    text, name = decode(tree.content(file) or b""), basename(file)
    try:
        if present := _entry_in(parse_yaml(text).plain()):
            return Outcome("present", file, _note_on_present(present, address), _to_do(tree, git, name))
        edited = with_item(text, "repos", _entry(address))
    except YamlError as error:
        line = text.count("\n", 0, error.offset) + 1
        raise Refusal(f"{name}:{line}: This is not valid YAML: {error.problem}. {_WAY_OUT}") from None
    if edited is None:
        raise Refusal(f"{name} has no `repos` list to which an entry can be added with certainty. {_WAY_OUT}")
    tree.write(file, encode(edited))
    if isinstance(address, Address):
        note = f"It lints each commit, with {address.url} at {address.revision}."
    else:
        note = "It lints each commit, and needs `skilllint` on the PATH of everyone who commits."
    return Outcome("added", file, note, _to_do(tree, git, name))


def _entry(address: Address | NoAddress) -> dict[str, Any]:
    if isinstance(address, NoAddress):
        return {"repo": "local", "hooks": [LOCAL_HOOK]}
    return {"repo": address.url, "rev": address.revision, "hooks": [{"id": "skilllint"}]}


def _entry_in(config: Any) -> Any:
    for entry in as_list(lookup(config, ("repos",))):
        for hook in as_list(lookup(entry, ("hooks",))):
            runs_it = re.search(r"(?:^|[\s/])skilllint(?!\S)", str(lookup(hook, ("entry",))))
            if runs_it or lookup(hook, ("id",)) in ("skilllint", "skilllint-fix"):
                return entry
    return None


def _note_on_present(entry: Any, address: Address | NoAddress) -> str:
    if entry.get("repo") == "local" and isinstance(address, Address):
        return "It has a local hook for skilllint. To pin the version, delete that hook and run `init` again."
    return "It runs skilllint already."


def _prek_settings(tree: Tree, top: str, has_yaml: bool) -> str | None:
    """prek reads only one file: its own before a YAML file, and a YAML file before a package's manifest."""
    if tree.exists(join(top, "prek.toml")):
        return "prek.toml"
    for name in () if has_yaml else ("pyproject.toml", "Cargo.toml"):
        if re.search(rb"(?m)^\[+(?:tool|\w+\.metadata)\.prek[].]", tree.content(join(top, name)) or b""):
            return name
    return None


def _to_do(tree: Tree, git: Git, name: str) -> tuple[str, ...]:
    """The entry does nothing until git's own hook starts pre-commit."""
    with suppress(GitError, OSError):
        script = git.ask("rev-parse", "--path-format=absolute", "--git-path", "hooks/pre-commit").strip()
        if re.search(rb"hook-impl|(?:pre-commit|prek) run", tree.content(os.fsdecode(script)) or b""):
            return ()
        if git.ask("config", "--default=", "core.hooksPath").strip():
            return (
                "Call `pre-commit run` from your own hook: pre-commit installs none while `core.hooksPath` is set.",
            )
    options = "" if name == FILE_NAMES[0] else f" --config {name}"
    return (f"Run `pre-commit install{options}`, once in each clone.",)
