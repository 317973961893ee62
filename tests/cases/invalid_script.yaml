breaks:
  a stray indent: "Run `python3 scripts/a.py`.\n==> report/scripts/a.py <==\nx = 1\n    y = f'{x}'\n"
  in a module that it imports: "```sh\nuv run a.py\n```\n==> report/a.py <==\nimport rows\n==> report/rows.py <==\nprint(f'{1}'\n"
  run as a module: "Run `python -m scripts.a`.\n==> report/scripts/a.py <==\nprint 'total'\n"
  saved for Windows: "See `scripts/a.py`.\n==> report/scripts/a.py <==\n<U+FEFF>x = 1\r\nif x = 1: pass\r\n"
quiet:
  newer f-strings: "Run `python3 scripts/a.py`.\n==> report/scripts/a.py <==\nprint(f\"{row[\"(\"]}\")\nprint(f'''\n{'\\n'.join(row)}\n''')\n"
  type parameters: "Run `python3 scripts/a.py`.\n==> report/scripts/a.py <==\ndef first[T = int](x: T): pass\n"
  exceptions without brackets: "Run `python3 scripts/a.py`.\n==> report/scripts/a.py <==\ntry: pass\nexcept OSError, KeyError: pass\n"
  only a warning: "Run `python3 scripts/a.py`.\n==> report/scripts/a.py <==\nprint('\\d')\n"
  for Python 2: "Run `python2 scripts/a.py`.\n==> report/scripts/a.py <==\nprint 'total'\n"
  a template, and a script that nothing runs: "Copy `assets/a.py`.\n==> report/assets/a.py <==\ndef {{name}}():\n==> report/scripts/b.py <==\n(\n"
  a conflict, which has its own rule: "Run `python3 a.py`.\n==> report/a.py <==\n<<<<<<< HEAD\n=======\n>>>>>>> b\n"
