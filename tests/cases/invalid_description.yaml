breaks:
  missing @codex @claude-code: "---\nname: report\n---\n"
  a list: "---\ndescription:\n  - Totals sales\n  - by region.\n# note\nname: report\n---\n"
  all a comment: "---\ndescription: # Totals sales.\n---\n"
  a number @opencode: "---\ndescription: 42\n---\n"
quiet:
  a key in the wrong letter case, which is a misspelled key: "---\nname: report\nDescription: Totals sales.\n---\n"
