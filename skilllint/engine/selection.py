"""Which rules run, and with which options."""

from collections.abc import Iterable, Mapping
from typing import Any

from skilllint.api import Rule, UsageError
from skilllint.model.settings import Settings
from skilllint.model.spelling import did_you_mean

ALL = "ALL"


def select_rules(rules: Mapping[str, Rule], settings: Settings) -> dict[str, Rule]:
    """The chosen rules, with their options filled in. Every rule name in the settings is checked."""
    per_path = [name for names in settings.per_path_ignores.values() for name in names]
    for name in (*per_path, *settings.severity, *settings.rules):
        _expand([name], rules)
    defaults = {name for name, rule in rules.items() if rule.default}
    chosen = defaults if settings.select is None else _expand(settings.select, rules)
    chosen = (chosen | _expand(settings.extend_select, rules)) - _expand(settings.ignore, rules)
    configured = {name: _with_options(rule, settings.rules.get(name, {})) for name, rule in rules.items()}
    return {name: rule for name, rule in configured.items() if name in chosen}


def find_rule(name: str, rules: Mapping[str, Rule]) -> Rule:
    if name not in rules:
        hint = did_you_mean(name, rules) or " `skilllint rule` lists them."
        raise UsageError(f"There is no rule named `{name}`.{hint}")
    return rules[name]


def _expand(names: Iterable[str], rules: Mapping[str, Rule]) -> set[str]:
    return {each for name in names for each in (rules if name == ALL else [find_rule(name, rules).name])}


def _with_options(rule: Rule, given: Mapping[str, Any]) -> Rule:
    for key, value in given.items():
        if key not in rule.options:
            hint = did_you_mean(key, rule.options, cutoff=0) or " The rule has no options."
            raise UsageError(f"Unknown key `rules.{rule.name}.{key}`.{hint}")
        default = rule.options[key]
        if type(value) is not type(default) and (type(value), type(default)) != (int, float):
            raise UsageError(f"`rules.{rule.name}.{key}` must be of the same type as its default, {default}.")
    return rule._replace(options={**rule.options, **given}) if given else rule
