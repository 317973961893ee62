breaks:
  direction override: "Total the <U+202E>selas.\n"
quiet:
  emoji: "<U+1F468><U+200D><U+1F4BB> <U+1F3F4><U+E0067><U+E0062><U+E0073><U+E0063><U+E0074><U+E007F>\n"
