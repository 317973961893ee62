breaks:
  a stray indent: "Run `python3 scripts/a.py`.\n==> report/scripts/a.py <==\nx = 1\n    y = f'{x}'\n"
  in a module that it imports: "```sh\nuv run a.py\n```\n==> report/a.py <==\nimport rows\n==> report/rows.py <==\nprint(f'{1}'\n"
  run as a module: "Run `python -m scripts.a`.\n==> report/scripts/a.py <==\nprint 'total'\n"
  saved for Windows: "See `scripts/a.py`.\n==> report/scripts/a.py <==\n<U+FEFF>x = 1\r\nif x = 1: pass\r\n"
  started with no interpreter: "```sh\nscripts/a.py --all\n```\n==> report/scripts/a.py (executable) <==\nprint(1)\n"
  by a bare name, after a mention that does not run it: "Keep a.py as it is.\n```sh\npython3 a.py\n```\n==> report/a.py <==\n(\n"
  a tool that is listed by its name: "- `a.py`: totals the sales\n==> report/scripts/a.py <==\n(\n"
  with a package added: "```sh\nuv run --with rich a.py\n```\n==> report/a.py <==\n(\n"
  a hook that a wrapper starts: |
    ==> /.claude/settings.json <==
    {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/run-python.sh --quiet \"$CLAUDE_PROJECT_DIR\"/a.py"}]}]}}
    ==> /run-python.sh <==
    ==> /a.py <==
    (
  a hook with a package added: |
    ==> /.claude/settings.json <==
    {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "uv run --with rich \"$CLAUDE_PROJECT_DIR/a.py\""}]}]}}
    ==> /a.py <==
    (
  the agent is told to run it by name: "Then run `a.py --all`.\n==> report/a.py <==\n(\n"
quiet:
  an argument on a line of its own: "```sh\npython3 \\\n  scripts/a.py\n```\n==> report/scripts/a.py (executable) <==\nprint(1)\n"
  newer f-strings: "Run `python3 scripts/a.py`.\n==> report/scripts/a.py <==\nprint(f\"{row[\"(\"]}\")\nprint(f'''\n{'\\n'.join(row)}\n''')\n"
  type parameters: "Run `python3 scripts/a.py`.\n==> report/scripts/a.py <==\ndef first[T = int](x: T): pass\n"
  exceptions without brackets: "Run `python3 scripts/a.py`.\n==> report/scripts/a.py <==\ntry: pass\nexcept OSError, KeyError: pass\n"
  only a warning: "Run `python3 scripts/a.py`.\n==> report/scripts/a.py <==\nprint('\\d')\n"
  for Python 2: "Run `python2 scripts/a.py`.\n==> report/scripts/a.py <==\nprint 'total'\n"
  a template, and a script that nothing runs: "Copy `assets/a.py`.\n==> report/assets/a.py <==\ndef {{name}}():\n==> report/scripts/b.py <==\n(\n"
  a conflict, which has its own rule: "Run `python3 a.py`.\n==> report/a.py <==\n<<<<<<< HEAD\n=======\n>>>>>>> b\n"
  a template that is listed by its name: "- `a_template.py`: fill it in\n==> report/scripts/a_template.py <==\ndef {{name}}():\n"
  a file that a hook only reads: |
    ==> /.claude/settings.json <==
    {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "node \"$CLAUDE_PROJECT_DIR\"/render.js \"$CLAUDE_PROJECT_DIR\"/a.py"}]}]}}
    ==> /render.js <==
    ==> /a.py <==
    def {{name}}():
