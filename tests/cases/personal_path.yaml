breaks:
  on Linux: "Read `/home/kdl/notes/rates.md`.\n"
quiet:
  nobody's home: "Read `/home/user/rates.md` or `/Users/<name>/rates.md`.\n"
