"""Finding, reading and validating the settings file."""

from skilllint.engine.readers import (
    FIELD_VALUE,
    FLAG,
    GLOB,
    PATTERN,
    STRING,
    TABLE,
    list_of,
    mapping_of,
    one_of,
    table_of,
)
from skilllint.hosts.known import TARGETS
from skilllint.model.errors import UsageError
from skilllint.model.findings import SEVERITIES
from skilllint.model.machine import Machine, repository_of
from skilllint.model.paths import join, lineage, parent
from skilllint.model.settings import Policy, Settings
from skilllint.model.tree import Tree

FILE_NAMES = ("skilllint.toml", ".skilllint.toml", "pyproject.toml")

_STRINGS, _GLOBS, _FIELD_VALUES = list_of(STRING), list_of(GLOB), mapping_of(list_of(FIELD_VALUE))
_RULE, _SEVERITY = STRING.defined_as("rule"), one_of(SEVERITIES)
_POLICY = {
    "paths": _GLOBS.meaning("The skills that the policy covers. By default, all."),
    "exempt": _GLOBS.meaning("Skills that it leaves out."),
    "require": _STRINGS.meaning("Frontmatter keys that must have a value."),
    "allow": _FIELD_VALUES.meaning("The values that a key may have."),
    "reserve": _FIELD_VALUES.meaning("Values of a key that only the covered skills may use."),
    "name-pattern": PATTERN.meaning("A regular expression for the folder, `name`, commands and aliases."),
    "listed-in": _STRINGS.meaning("Documents that must mention each skill."),
    "require-files": _GLOBS.meaning("Patterns that some file in each skill must match."),
    "handler-function": STRING.meaning("A function that the file named by `handler` must define."),
    "commands": FLAG.meaning("Check `commands` and `sub_commands`, and that no two skills claim one."),
}
SETTINGS = table_of(
    {
        "select": list_of(_RULE).meaning(
            "The rules or families to run, in place of the default ones. ALL means every rule."
        ),
        "extend-select": list_of(_RULE).meaning("Rules or families to add."),
        "ignore": list_of(_RULE).meaning("Rules or families to leave out."),
        "exclude": _GLOBS.meaning("Paths to skip, as .gitignore patterns that start from this file."),
        "per-path-ignores": mapping_of(list_of(_RULE), names=GLOB).meaning(
            "Rules or families to leave out for some paths."
        ),
        "severity": mapping_of(_SEVERITY, names=_RULE).meaning("Another severity for a rule or a family."),
        "rules": mapping_of(TABLE).defined_as("options").meaning("The options of each rule."),
        "target": list_of(one_of(TARGETS)).meaning("The hosts to check for. By default, the location decides."),
        "fail-on": _SEVERITY.meaning("The lowest severity that gives exit code 1. By default, warning."),
        "strict": FLAG.meaning("Make doubts warnings. List what comes from elsewhere in `known-skills`."),
        "baseline": STRING.meaning("The file of known findings."),
        "extra-roots": _STRINGS.meaning("More folders in which a referenced file may be found."),
        "known-skills": _STRINGS.meaning("Names or globs of skills that are installed from elsewhere."),
        "agent_skills_paths": _STRINGS.meaning("More folders in which `refresh` looks for skills."),
        "policy": list_of(table_of(_POLICY, Policy)).meaning("House rules for the skills that match `paths`."),
    }
)


def find_config(tree: Tree, path: str, machine: Machine) -> str | None:
    """The nearest settings file at or above `path`, within its repository or else below the home folder."""
    repository = repository_of(path)
    for folder in lineage(path):
        if not repository and folder == machine.home and folder != path:
            break
        if file := config_in(tree, folder):
            return file
        if folder == repository:
            break
    return None


def config_in(tree: Tree, folder: str) -> str | None:
    for name in FILE_NAMES:
        file = join(folder, name)
        if tree.kind(file) == "file" and (name != "pyproject.toml" or "tool.skilllint" in _text(tree, file)):
            return file
    return None


def user_config(tree: Tree, machine: Machine) -> str | None:
    """The settings for installed skills."""
    file = f"{machine.config}/skilllint/skilllint.toml"
    return file if tree.kind(file) == "file" else None


def read_config(tree: Tree, file: str, machine: Machine) -> Settings:
    import tomllib

    try:
        table = tomllib.loads(_text(tree, file))
        if file.endswith("/pyproject.toml"):
            table = table.get("tool", {}).get("skilllint", {})
        elif isinstance(table.get("tool"), dict) and "skilllint" in table["tool"]:
            raise UsageError("Remove `tool.skilllint` from the headers. Only pyproject.toml needs it.")
        values = SETTINGS.read(table, "")
    except (ValueError, UsageError) as error:  # invalid TOML, or a number with thousands of digits
        raise UsageError(f"{machine.shown(file)}: {error}") from None
    except RecursionError:
        raise UsageError(f"{machine.shown(file)}: Its lists or tables are nested too deeply.") from None
    root = parent(file)
    for key in ("extra_roots", "agent_skills_paths"):
        values[key] = tuple(machine.absolute(path, root) for path in values.get(key, ()))
    if "baseline" in values:
        values["baseline"] = machine.absolute(values["baseline"], root)
    return Settings(root=root, **values)


def _text(tree: Tree, file: str) -> str:
    try:
        return tree.read(file).decode("utf-8-sig")
    except OSError as error:
        raise UsageError(f"Cannot read {file}: {error.strerror}.") from None
    except UnicodeError:
        raise UsageError(f"{file} is not UTF-8. Save it again in that encoding.") from None
