"""Which rules run, and with which options."""

from collections.abc import Collection, Iterable, Mapping

from skilllint.api import Rule, UsageError
from skilllint.model.settings import Settings
from skilllint.model.spelling import did_you_mean, similar

ALL = "ALL"
TYPO_SIMILARITY = 80  # percent


def select_rules(rules: Mapping[str, Rule], settings: Settings) -> dict[str, Rule]:
    """The chosen rules, with their options filled in. A misspelled name in the settings is an error."""
    for name in absent_rules(rules, settings):
        if not may_be_a_plugins(name, rules):
            find_rule(name, rules)
    defaults = {name for name, rule in rules.items() if rule.default}
    chosen = defaults if settings.select is None else _expand(settings.select, rules)
    chosen = (chosen | _expand(settings.extend_select, rules)) - _expand(settings.ignore, rules)
    with_options = {name: configured(rule, settings) for name, rule in rules.items()}
    return {name: rule for name, rule in with_options.items() if name in chosen}


def absent_rules(rules: Collection[str], settings: Settings) -> list[str]:
    per_path = (name for names in settings.per_path_ignores.values() for name in names)
    named = {*(settings.select or ()), *settings.extend_select, *settings.ignore, *settings.severity, *settings.rules}
    return sorted(named.union(per_path).difference(rules, [ALL]))


def may_be_a_plugins(name: str, rules: Collection[str]) -> bool:
    """Whether an unknown name is shaped like a rule's, and is no slip for a known one."""
    return name.isidentifier() and name.islower() and not similar(name, rules, TYPO_SIMILARITY, limit=1)


def find_rule(name: str, rules: Mapping[str, Rule]) -> Rule:
    if name not in rules:
        hint = did_you_mean(name, rules) or " `skilllint rule` lists them."
        raise UsageError(f"There is no rule named `{name}`.{hint}")
    return rules[name]


def _expand(names: Iterable[str], rules: Mapping[str, Rule]) -> set[str]:
    return {each for name in names for each in (rules if name == ALL else [name])}


def configured(rule: Rule, settings: Settings) -> Rule:
    given = settings.rules.get(rule.name, {})
    for key, value in given.items():
        if key not in rule.options:
            hint = did_you_mean(key, rule.options, cutoff=0) or " The rule has no options."
            raise UsageError(f"Unknown key `rules.{rule.name}.{key}`.{hint}")
        default = rule.options[key]
        if type(value) is not type(default) and (type(value), type(default)) != (int, float):
            raise UsageError(f"`rules.{rule.name}.{key}` must be of the same type as its default, {default}.")
    return rule._replace(options={**rule.options, **given}) if given else rule
