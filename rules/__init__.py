"""The built-in rules. Each folder is a family, and each file in it holds one rule, under the file's name."""

import os
from importlib import import_module

from skilllint.api import Rule, hookimpl

FAMILIES = (
    "loading",
    "frontmatter",
    "body",
    "references",
    "moves",
    "files",
    "scripts",
    "plugins",
    "security",
    "policy",
)


def rules_in(package: str, family: str) -> list[Rule]:
    """A file whose name starts with an underscore is a helper."""
    files = os.listdir(import_module(package).__path__[0])
    names = sorted(file.removesuffix(".py") for file in files if file.endswith(".py") and not file.startswith("_"))
    return [getattr(import_module(f"{package}.{name}"), name)._replace(family=family) for name in names]


@hookimpl
def skilllint_rules() -> list[Rule]:
    rules = (rule for family in FAMILIES for rule in rules_in(f"{__name__}.{family}", family))
    return sorted(rules, key=lambda rule: rule.name)
