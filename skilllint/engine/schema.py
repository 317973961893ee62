"""The JSON Schema of the settings file, made from its readers and the rules' options."""

from collections.abc import Mapping
from typing import Any

from skilllint.api import Rule
from skilllint.engine.config import SETTINGS
from skilllint.engine.readers import TABLE, closed_table
from skilllint.engine.selection import ALL, selectors

_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string", list: "array", dict: "object"}
_PLUGINS_RULE = {"type": "string", "pattern": "^[a-z_][a-z0-9_]*$"}


def settings_schema(rules: Mapping[str, Rule]) -> dict[str, Any]:
    names = sorted(rules)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "skilllint settings",
        **SETTINGS.schema,
        "definitions": {
            "rule": {"anyOf": [{"enum": [ALL, *selectors(rules)]}, _PLUGINS_RULE]},
            "options": {
                **TABLE.schema,
                "properties": {name: _options(rules[name]) for name in names if rules[name].options},
                "additionalProperties": TABLE.schema,
            },
        },
    }


def _options(rule: Rule) -> dict[str, Any]:
    options = {key: {"type": _TYPES[type(default)], "default": default} for key, default in rule.options.items()}
    return {"description": rule.summary, **closed_table(options)}
