breaks:
  a hash at the end: "---\ndescription: Finds an order by its #\n---\n"
  a hash with a space, in the middle of a sentence: "---\ndescription: Counts the # of orders.\n---\n"
  a hash in a word, and then a real comment: "---\ndescription: Posts to the #sales channel # shorten this\n---\n"
  an anchor, and a hash in a word: "---\ndescription: &more totals for the #sales channel\n---\n"
  a hash in a word: "---\ndescription: Posts to the #sales channel.\n---\n"
  after the last sentence: "---\ndescription: Totals sales. #draft\n---\n"
  anchor: "---\ndescription: &more totals\n---\n"
  unindented line: "---\ndescription: Totals sales.\nUse when: the month ends.\nNote: it is slow.\nname: report\n---\n"
  unindented line after folded text: "---\ndescription: >\n  Totals sales.\nTriggers: totals, sums\n---\n"
quiet:
  hash in a word, and a used anchor: "---\ndescription: &text Totals in C#.\nwhen_to_use: *text\n---\n"
  other keys: "---\ndescription: Totals sales.\nLast updated: May\nwhen_to_use: Monthly.\ntriggers: totals\n---\n"
  a misspelled key: "---\ndescription: Totals sales.\nWhen to use: monthly\n---\n"
doubts:
  perhaps a real comment: "---\ndescription: Totals sales.  # shorten this\n---\n"
