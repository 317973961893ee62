breaks:
  in a comment: "---\n# --- basics ---\nname: report\n---\n"
quiet:
  on a host that reads it @codex: "---\ndescription: a --- b\n---\n"
