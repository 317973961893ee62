from dataclasses import dataclass
from typing import Any

from skilllint.api import Fields, Result, Rule, Table, Text, Workspace, option
from skilllint.commands.options import plugin_option
from skilllint.engine.registry import Registry
from skilllint.engine.selection import find_rule
from skilllint.model.view import Block


@dataclass
class Params:
    """Examples:
    skilllint rule                      list every rule
    skilllint rule missing_local_file   what it finds, why, and an example
    """

    name: str | None = option(None, "The rule to explain.", positional=True)
    plugin: tuple[str, ...] = plugin_option()


def run(params: Params, workspace: Workspace) -> Result:
    registry = Registry(map(workspace.machine.absolute, params.plugin))
    if params.name:
        rule = find_rule(params.name, registry.rules)
        facts = [("Severity", rule.severity), ("On by default", rule.default), ("Has a fix", rule.fixable)]
        facts += [(f"Option {key}", value) for key, value in rule.options.items()]
        return Result(
            {**_data(rule), "explanation": rule.explanation}, [Fields(rule.name, facts), Text(rule.explanation)]
        )
    rules = sorted(registry.rules.values(), key=lambda rule: (not rule.default, rule.name))
    rows = [(rule.name, rule.severity if rule.default else "opt-in", rule.fixable, rule.summary) for rule in rules]
    failures = [Text(f"The plugin {plugin} failed. {problem}", "error") for plugin, problem in registry.failures]
    view: list[Block] = [Table(("Rule", "Default", "Fix", "Finds"), rows), *failures]
    return Result({"rules": [_data(rule) for rule in rules]}, view, ok=not failures)


def _data(rule: Rule) -> dict[str, Any]:
    facts = {key: getattr(rule, key) for key in ("name", "summary", "severity", "default", "fixable")}
    return {**facts, "options": dict(rule.options)}
