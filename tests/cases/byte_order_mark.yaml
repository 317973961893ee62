breaks:
  mark before hooks: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /hooks/hooks.json <==
    <U+FEFF>{"hooks": {}}
  on Codex @codex: "<U+FEFF>---\nname: report\n---\n"
quiet:
  mark before a manifest: |
    ==> /.claude-plugin/plugin.json <==
    <U+FEFF>{"name": "books"}
  in Claude Code's own folder: "<U+FEFF>---\nname: report\n---\n"
