breaks:
  against the specification @spec: "---\nname: acme-report\n---\n"
doubts:
  a prefix: "---\nname: acme-report\n---\n"
