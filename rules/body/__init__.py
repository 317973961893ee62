"""The arguments, commands and Markdown in a skill's text."""
