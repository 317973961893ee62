breaks:
  outside the specification @spec: "---\nmodel: sonnet\n---\n"
