"""One headless session of Claude Code."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from conformance.sandbox import Sandbox


def sign_in(box: Sandbox, folder: Path, project: Mapping[str, Any] = {}) -> None:
    """Point the host at the stand-in for its model, and make it trust the folder."""
    box.environment |= {
        "ANTHROPIC_BASE_URL": box.model.url,
        "ANTHROPIC_API_KEY": "unused",
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
    }
    choices = {str(folder): {"hasTrustDialogAccepted": True, **project}}
    box.put({".claude.json": json.dumps({"projects": choices})})


def session(
    box: Sandbox, *options: str | Path, cwd: Path | None = None, project: Mapping[str, Any] = {}
) -> dict[str, Any]:
    """Send one prompt from a trusted folder, and return the event in which the host lists what it has loaded.

    `project` holds the user's own choices for that folder.
    """
    sign_in(box, cwd or box.project, project)
    output = box.run("claude", "--print", "Hello.", "--output-format", "stream-json", "--verbose", *options, cwd=cwd)
    for line in output.out.splitlines():
        if line.startswith("{") and (event := json.loads(line)).get("subtype") == "init":
            return dict(event)
    raise RuntimeError(f"Claude Code did not start: {output.err}")
