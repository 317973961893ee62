breaks:
  a script in a command: "```sh\nsh /home/kdl/total.sh\n```\n"
  the skill's own folder: "```sh\ncd /home/kdl/kit/skills/report\n```\n"
  on Linux: "Read `/home/kdl/notes/rates.md`.\n"
quiet:
  nobody's home: "Read `/home/user/rates.md` or `/Users/<name>/rates.md`.\n"
doubts:
  in a log: "Totals.\n==> report/runs.md <==\nRead `/home/kdl/rates.md`.\n"
  in a sample: "```sh\ncd /home/kdl/shop\n```\n"
  given as an example: "Find the root, e.g. `/home/kdl/shop`.\n\nThen use `/home/kdl/shop/src`.\n"
