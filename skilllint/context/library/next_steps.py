"""What a user should know and do after a migration."""

from typing import Any

from skilllint.model.machine import Machine

_PLACEMENTS = {
    "move": "For your own skills. The source ends up empty.",
    "copy": "Keeps the originals, which hosts go on listing.",
    "link": "For another tool's skills, which stay where they are, unchanged.",
}
_STEPS = (
    (
        "Connect the server",
        "Run `skilllint install claude-code --apply`, which also lets the model read the library.",
        True,
        True,
    ),
    ("Tell Claude Code where the skills are", "Add the suggested note to your CLAUDE.md.", True, False),
    ("Keep the slash commands", "Run `skilllint sync`.", True, False),
    ("Check the result", "Run `skilllint doctor`, and start a new session.", False, False),
)


def migration_advice(machine: Machine) -> dict[str, Any]:
    library = machine.tilde(machine.library)
    fields = ("title", "detail", "automatable", "requires_reconnect")
    return {
        "recommended_mode": "move",
        "placement_options": [{"mode": mode, "use_when": text} for mode, text in _PLACEMENTS.items()],
        "claude_md_target": f"{machine.claude}/CLAUDE.md",
        "claude_md_suggestion": (
            "## Skills\n\nCall a skill that is in your skill list with the Skill tool, as usual.\n"
            f"I keep others in `{library}`, and the Skill tool cannot call those. To use one, read\n"
            f"`{library}/<name>/SKILL.md` and follow it. `resolve_skill` and `suggest_skills` find them."
        ),
        "claude_md_apply_hint": "If the file already has a section on finding skills, update that one.",
        "next_steps": [dict(zip(fields, step, strict=True)) for step in _STEPS],
    }
