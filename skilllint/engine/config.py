"""Finding, reading and validating the settings file."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any

from skilllint.catalog.hosts import TARGETS
from skilllint.model.errors import UsageError
from skilllint.model.findings import SEVERITIES
from skilllint.model.paths import inside, join, lineage, matcher, parent
from skilllint.model.places import Places, repository_of
from skilllint.model.settings import Policy, Settings
from skilllint.model.spelling import did_you_mean
from skilllint.model.tree import Tree
from skilllint.model.wording import code_series

FILE_NAMES = ("skilllint.toml", ".skilllint.toml", "pyproject.toml")
Reader = Callable[[Any, str], Any]  # checks the value of a key, and returns it in the form Settings holds


def find_config(tree: Tree, path: str, places: Places) -> str | None:
    """The nearest settings file at or above `path`. The search never leaves a repository."""
    repository = repository_of(path)
    for folder in lineage(path):
        if (repository and not inside(folder, repository)) or (not repository and folder == places.home != path):
            break
        if file := config_in(tree, folder):
            return file
    return None


def config_in(tree: Tree, folder: str) -> str | None:
    for name in FILE_NAMES:
        file = join(folder, name)
        if tree.kind(file) == "file" and (name != "pyproject.toml" or "tool.skilllint" in _text(tree, file)):
            return file
    return None


def user_config(tree: Tree, places: Places) -> str | None:
    """The settings for installed skills."""
    file = f"{places.config}/skilllint/skilllint.toml"
    return file if tree.kind(file) == "file" else None


def read_config(tree: Tree, file: str, places: Places) -> Settings:
    import tomllib

    try:
        table = tomllib.loads(_text(tree, file))
        if file.endswith("/pyproject.toml"):
            table = table.get("tool", {}).get("skilllint", {})
        elif isinstance(table.get("tool"), dict) and "skilllint" in table["tool"]:
            raise UsageError("Drop `tool.skilllint` from the headers. Only pyproject.toml needs it.")
        values = _table(_SETTINGS)(table, "")
    except (tomllib.TOMLDecodeError, UsageError) as error:
        raise UsageError(f"{places.shown(file)}: {error}") from None
    root = parent(file)
    for key in ("extra_roots", "agent_skills_paths"):
        values[key] = tuple(places.absolute(path, root) for path in values.get(key, ()))
    if "baseline" in values:
        values["baseline"] = places.absolute(values["baseline"], root)
    return Settings(root=root, **values)


def _text(tree: Tree, file: str) -> str:
    try:
        return tree.read(file).decode("utf-8-sig")
    except OSError as error:
        raise UsageError(f"Cannot read {file}: {error.strerror}.") from None
    except UnicodeError:
        raise UsageError(f"{file} is not UTF-8. Save it again in that encoding.") from None


def _typed(kind: type, wanted: str) -> Reader:
    def read(value: Any, key: str) -> Any:
        if not isinstance(value, kind):
            raise UsageError(f"`{key}` must be {wanted}.")
        return value

    return read


_string, _flag = _typed(str, "a string"), _typed(bool, "true or false")


def _one_of(choices: Collection[str]) -> Reader:
    def read(value: Any, key: str) -> Any:
        if _string(value, key) not in choices:
            raise UsageError(f"`{key}` must be {code_series(choices, 'or')}, not `{value}`.")
        return value

    return read


def _list_of(item: Reader) -> Reader:
    return lambda value, key: tuple(item(each, key) for each in (value if isinstance(value, list) else [value]))


def _mapping_of(item: Reader, names: Reader = _string) -> Reader:
    table = _typed(dict, "a table")
    return lambda value, key: {
        names(name, key): item(each, f"{key}.{name}") for name, each in table(value, key).items()
    }


def _table(readers: Mapping[str, Reader]) -> Reader:
    def read(value: Any, key: str) -> dict[str, Any]:
        values = {}
        for name, each in _typed(dict, "a table")(value, key).items():
            full = f"{key}.{name}".lstrip(".")
            if name not in readers:
                raise UsageError(f"Unknown key `{full}`.{did_you_mean(name, readers, cutoff=0)}")
            values[name.replace("-", "_")] = readers[name](each, full)
        return values

    return read


def _pattern(value: Any, key: str) -> Any:
    try:
        re.compile(_string(value, key))
    except re.error as error:
        raise UsageError(f"`{key}` is not a regular expression: {error}.") from None
    return value


def _glob(value: Any, key: str) -> Any:
    try:
        matcher((_string(value, key),), "/")
    except (ValueError, re.error):
        raise UsageError(f"In `{key}`, `{value}` is not a valid pattern.") from None
    return value


def _field_value(value: Any, key: str) -> str:
    return str(value).lower() if isinstance(value, bool | int) else str(_string(value, key))


_strings, _globs = _list_of(_string), _list_of(_glob)
_POLICY: Mapping[str, Reader] = {
    "paths": _globs,
    "exempt": _globs,
    "require": _strings,
    "allow": _mapping_of(_list_of(_field_value)),
    "reserve": _mapping_of(_list_of(_field_value)),
    "name-pattern": _pattern,
    "listed-in": _strings,
    "require-files": _globs,
    "handler-function": _string,
    "commands": _flag,
}
_SETTINGS: Mapping[str, Reader] = {
    "select": _strings,
    "extend-select": _strings,
    "ignore": _strings,
    "exclude": _globs,
    "per-path-ignores": _mapping_of(_strings, names=_glob),
    "severity": _mapping_of(_one_of(SEVERITIES)),
    "rules": _mapping_of(_typed(dict, "a table of options")),
    "target": _list_of(_one_of(TARGETS)),
    "fail-on": _one_of(SEVERITIES),
    "baseline": _string,
    "extra-roots": _strings,
    "known-skills": _strings,
    "agent_skills_paths": _strings,
    "policy": _list_of(lambda value, key: Policy(**_table(_POLICY)(value, key))),
}
