breaks:
  in a reference saved for Windows: "Totals.\n==> report/notes.md <==\n<<<<<<< HEAD\r\nUp.\r\n=======\r\nDown.\r\n>>>>>>> b\r\n"
  in a script: "Run `python3 a.py`.\n==> report/a.py <==\n<<<<<<< HEAD\n=======\n>>>>>>> b\n"
quiet:
  a sample: "```\n<<<<<<< HEAD\n=======\n>>>>>>> b\n```\n"
  in a string: "Run `python3 a.py`.\n==> report/a.py <==\nx = '''\n<<<<<<< HEAD\n=======\n>>>>>>> b\n'''\n"
  an edit's format: "<<<<<<< SEARCH\nold\n=======\nnew\n>>>>>>> REPLACE\n"
  an underlined heading: "Totals\n=======\n"
