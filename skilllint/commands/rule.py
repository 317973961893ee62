from dataclasses import dataclass
from typing import Any

from skilllint.api import Fields, Result, Rule, Table, Text, Workspace, option
from skilllint.commands.options import plugin_option
from skilllint.engine.registry import Registry
from skilllint.engine.selection import families, require_known
from skilllint.model.view import Block

_COLUMNS = ("Rule", "Default", "Fix", "Finds")


@dataclass
class Params:
    """Examples:
    skilllint rule                      list every rule
    skilllint rule security             list the rules of one family
    skilllint rule missing_local_file   what it finds, why, and an example
    """

    name: str | None = option(None, "The rule to explain, or the family to list.", positional=True)
    plugin: tuple[str, ...] = plugin_option()


def run(params: Params, workspace: Workspace) -> Result:
    registry = Registry(map(workspace.machine.absolute, params.plugin))
    if params.name in registry.rules:
        return _explained(registry.rules[params.name])
    listed = families(registry.rules)
    if params.name:
        require_known(params.name, registry.rules)
        listed = {params.name: listed[params.name]}
    tables = [Table(_COLUMNS, [*map(_row, rules)], title=family) for family, rules in listed.items()]
    failures = [Text(f"The plugin {plugin} failed. {problem}", "error") for plugin, problem in registry.failures]
    view: list[Block] = [*tables, *failures]
    return Result({"rules": [_data(rule) for rules in listed.values() for rule in rules]}, view, ok=not failures)


def _explained(rule: Rule) -> Result:
    facts = [
        ("Family", rule.family),
        ("Severity", rule.severity),
        ("On by default", rule.default),
        ("Has a fix", rule.fixable),
        *((f"Option {key}", value) for key, value in rule.options.items()),
    ]
    return Result({**_data(rule), "explanation": rule.explanation}, [Fields(rule.name, facts), Text(rule.explanation)])


def _row(rule: Rule) -> tuple[object, ...]:
    return rule.name, rule.severity if rule.default else "opt-in", rule.fixable, rule.summary


def _data(rule: Rule) -> dict[str, Any]:
    facts = {key: getattr(rule, key) for key in ("name", "family", "summary", "severity", "default", "fixable")}
    return {**facts, "options": dict(rule.options)}
