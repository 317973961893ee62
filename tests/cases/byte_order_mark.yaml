breaks:
  on Codex @codex: "<U+FEFF>---\nname: report\n---\n"
quiet:
  in Claude Code's own folder: "<U+FEFF>---\nname: report\n---\n"
