"""The names and the bytes of a skill's files."""
