breaks:
  flags as words @copilot: "---\nuser-invocable: no\ndisable-model-invocation: \"true\"\n---\n"
  no tools, and a name with a sign @copilot: "---\nname: r&d\nallowed-tools:\n---\n"
  a long description @copilot: "---\ndescription: <Totals sales. × 80>\n---\n"
quiet:
  another host: "---\nargument-hint: [month]\n---\n"
  what it takes @copilot: "---\nname: Sales_2.0\nargument-hint:\nallowed-tools: [Read]\nuser-invocable: false\n---\n"
