"""A plugin's manifest."""

import json
from collections.abc import Sequence
from pathlib import Path

from conformance.formats import CASE, Format, Seen
from conformance.hosts.claude_code.session import session
from conformance.sandbox import Sandbox


def _observe(box: Sandbox, folders: Sequence[Path]) -> list[Seen]:
    start = session(box, *(f"--plugin-dir={folder}" for folder in folders))
    complaints = [json.dumps(each) for key in start if key.endswith(("_errors", "_warnings")) for each in start[key]]
    return [
        Seen(
            {"skill"} if any(name.endswith(f":{folder.name}-skill") for name in start["skills"]) else set(),
            " ".join(each for each in complaints if folder.name in each),
        )
        for folder in folders
    ]


FORMATS = (
    Format(
        "plugin",
        ".claude-plugin/plugin.json",
        {"name": CASE, "version": "1.0.0", "author": {"name": "The keepers"}},
        _observe,
        parts={"skill": ""},
        around={f"skills/{CASE}-skill/SKILL.md": f"---\nname: {CASE}-skill\ndescription: Counts bees.\n---\n"},
        fixed_words=("name",),
        batch=100,
    ),
)
