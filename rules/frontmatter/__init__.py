"""The keys and values at the top of a SKILL.md."""
