"""What a skill, a hook or a server runs, and what that imports."""
