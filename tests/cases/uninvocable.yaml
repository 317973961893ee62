doubts:
  read by its path: "---\nuser-invocable: no\ndisable-model-invocation: yes\n---\n==> ledger/SKILL.md <==\nRead `../report/SKILL.md`.\n"
quiet:
  one of the two: "---\ndisable-model-invocation: true\n---\n"
  a host that reads neither @codex: "---\nuser-invocable: false\ndisable-model-invocation: true\n---\n"
