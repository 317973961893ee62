breaks:
  perhaps a real comment: "---\ndescription: Totals sales.  # shorten this\n---\n"
  anchor: "---\ndescription: &more totals\n---\n"
quiet:
  hash in a word, and a used anchor: "---\ndescription: &text Totals in C#.\nwhen_to_use: *text\n---\n"
