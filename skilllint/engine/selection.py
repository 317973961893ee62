"""Which rules run, and with which options."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from skilllint.api import Rule, UsageError
from skilllint.model.settings import Settings
from skilllint.model.spelling import did_you_mean, similar

ALL = "ALL"
TYPO_SIMILARITY = 80  # percent


def select_rules(rules: Mapping[str, Rule], settings: Settings) -> dict[str, Rule]:
    """The chosen rules, with their options filled in. A misspelled name in the settings is an error."""
    for name in absent_rules(rules, settings):
        if not may_belong_to_a_plugin(name, selectors(rules)):
            require_known(name, rules)
    if family := next((name for name in families(rules) if name in settings.rules and name not in rules), None):
        raise UsageError(f"`rules.{family}` names a family. Options are set for one rule at a time.")
    with_options = (configured(rule, settings) for rule in rules.values())
    return {rule.name: rule for rule in with_options if _is_selected(rule, settings)}


def _is_selected(rule: Rule, settings: Settings) -> bool:
    if is_ignored(rule, settings):
        return False
    return (settings.select is None and rule.default) or covers(_wanted(settings), rule)


def is_ignored(rule: Rule, settings: Settings) -> bool:
    """A rule that is selected by its own name runs even if its family is ignored."""
    if rule.name in settings.ignore or ALL in settings.ignore:
        return True
    return rule.family in settings.ignore and rule.name not in _wanted(settings)


def _wanted(settings: Settings) -> tuple[str, ...]:
    return (*(settings.select or ()), *settings.extend_select)


def covers(names: Collection[str], rule: Rule) -> bool:
    """Whether `names` include the rule: by its own name, by its family's, or as one of all."""
    return rule.name in names or rule.family in names or ALL in names


def families(rules: Mapping[str, Rule]) -> dict[str, list[Rule]]:
    """The rules of each family, all in the order of their names."""
    members = defaultdict(list)
    for rule in sorted(rules.values(), key=lambda rule: (rule.family, rule.name)):
        members[rule.family].append(rule)
    return dict(members)


def selectors(rules: Mapping[str, Rule]) -> list[str]:
    """The names of the families and of the rules."""
    return [*families(rules), *sorted(rules)]


def absent_rules(rules: Mapping[str, Rule], settings: Settings) -> list[str]:
    """The names in the settings that belong to no rule and no family."""
    per_path = (name for names in settings.per_path_ignores.values() for name in names)
    named = {*_wanted(settings), *settings.ignore, *settings.severity, *settings.rules, *per_path}
    return sorted(named.difference(selectors(rules), [ALL]))


def may_belong_to_a_plugin(name: str, known: Collection[str]) -> bool:
    """Whether an unknown name looks like a rule's, and is not a typo for a known one."""
    return name.isidentifier() and name.islower() and not similar(name, known, TYPO_SIMILARITY, limit=1)


def require_known(name: str, rules: Mapping[str, Rule]) -> None:
    if name not in (known := selectors(rules)):
        hint = did_you_mean(name, known) or " `skilllint rule` lists them."
        raise UsageError(f"There is no rule named `{name}`.{hint}")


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
