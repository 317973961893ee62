"""A skill's `agents/openai.yaml`."""

from collections.abc import Sequence
from pathlib import Path

import yaml

from conformance.formats import CASE, COMMON_SLIPS, Format, Seen, Syntax
from conformance.hosts.agent_plugins import skill_in
from conformance.hosts.codex.server import app_server
from conformance.sandbox import Sandbox

_FOLDER = f".agents/skills/{CASE}-skill"
_YAML = Syntax(
    lambda value: yaml.safe_dump(value, sort_keys=False),
    {**COMMON_SLIPS, "invalid YAML": lambda text: f"{text}note: [unclosed\n"},
)


def _observe(box: Sandbox, folders: Sequence[Path]) -> list[Seen]:
    """The policy is in force if the skill loads, and yet is not in the prompt."""
    (box.home / ".agents/skills").mkdir(parents=True)
    for folder in folders:
        (folder / _FOLDER.replace(CASE, folder.name)).rename(box.home / f".agents/skills/{folder.name}-skill")
    with app_server(box) as server:
        skills = {skill["name"]: skill for skill in server.call("skills/list").result["data"][0]["skills"]}
    prompt = box.run("codex", "debug", "prompt-input", "Hello.").out
    if "skill-creator" not in prompt:
        raise RuntimeError("Codex's prompt does not list even its own skills.")
    seen = []
    for folder in folders:
        skill = skills[f"{folder.name}-skill"]
        parts = {
            "policy": skill["name"] not in prompt,
            "interface": skill.get("interface"),
            "small icon": (skill.get("interface") or {}).get("iconSmall"),
            "large icon": (skill.get("interface") or {}).get("iconLarge"),
            "colour": (skill.get("interface") or {}).get("brandColor"),
            "dependency": (skill.get("dependencies") or {}).get("tools"),
        }
        seen.append(Seen({part for part, is_loaded in parts.items() if is_loaded}))
    return seen


METADATA = Format(
    "skill-metadata",
    f"{_FOLDER}/agents/openai.yaml",
    {
        "interface": {
            "display_name": "Bees",
            "short_description": "Counts bees",
            "icon_small": "./assets/bee.svg",
            "icon_large": "./assets/bee.svg",
            "brand_color": "#FFCC00",
            "default_prompt": "Count the bees.",
        },
        "dependencies": {
            "tools": [
                {
                    "type": "mcp",
                    "value": "hive",
                    "description": "The hive's records",
                    "transport": "streamable_http",
                    "url": "https://example.com/mcp",
                }
            ]
        },
        "policy": {"allow_implicit_invocation": False, "products": ["codex"]},
    },
    _observe,
    parts={
        "policy": "policy/allow_implicit_invocation",
        "interface": "interface",
        "small icon": "interface/icon_small",
        "large icon": "interface/icon_large",
        "colour": "interface/brand_color",
        "dependency": "dependencies/tools/0",
    },
    around=skill_in(".agents/skills") | {f"{_FOLDER}/assets/bee.svg": "<svg/>\n"},
    syntax=_YAML,
    batch=60,
)
