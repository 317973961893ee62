"""The published schema and `check` agree on which settings are sound."""

import json
import tomllib

import pytest
from conftest import REPOSITORY
from jsonschema import Draft7Validator

from skilllint.engine.registry import Registry

SCHEMA = json.loads((REPOSITORY / "docs/skilllint.schema.json").read_text())
SOUND = [
    (REPOSITORY / "examples/house-rules/skilllint.toml").read_text(),
    'select = "ALL"\nignore = ["long_body", "some_plugins_rule"]\ntarget = ["codex"]',
    'per-path-ignores."drafts/" = ["ALL"]\nseverity.unloadable = "info"',
    "rules.description_collision.similarity = 1\nrules.some_plugins_rule.depth = 2",
    "[policy]\nallow = { level = [1, true, 'high'] }",
]
UNSOUND = [
    "ignor = []",
    'select = ["Long-Body"]',
    "exclude = [3]",
    'fail-on = "never"',
    'severity.unloadable = "fatal"',
    "rules.long_body = 3",
    "rules.long_body.max-line = 3",
    'rules.long_body.max-lines = "3"',
    "[[policy]]\nrequires = []",
    '[[policy]]\ncommands = "yes"',
]


@pytest.mark.parametrize("settings", [*SOUND, *UNSOUND], ids=lambda text: text[:40])
def test_the_schema_agrees_with_check(world, settings):
    world.skill("report")
    (world.project / "skilllint.toml").write_text(settings)
    assert Draft7Validator(SCHEMA).is_valid(tomllib.loads(settings)) == (settings in SOUND)
    assert (world.run().code != 2) == (settings in SOUND)


def test_every_default_of_a_rule_is_valid():
    Draft7Validator.check_schema(SCHEMA)
    defaults = {name: dict(rule.options) for name, rule in Registry().rules.items() if rule.options}
    assert defaults.keys() == SCHEMA["definitions"]["options"]["properties"].keys()
    Draft7Validator(SCHEMA).validate({"rules": defaults})
