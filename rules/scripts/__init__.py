"""The scripts that a skill, a hook or a server runs."""
