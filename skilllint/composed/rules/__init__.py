"""The rules for composed skills."""

from skilllint.api import Rule, hookimpl
from skilllint.rules import rules_in


@hookimpl
def skilllint_rules() -> list[Rule]:
    return rules_in(__name__, "composed")
