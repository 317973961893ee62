"""Pure builders of edits, shared by rules and commands."""
