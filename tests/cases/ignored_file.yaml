breaks:
  a pattern for secrets: "Run `python3 a.py`.\n==> report/a.py <==\nimport secret_scan\n==> report/secret_scan.py <==\n==> /.gitignore <==\n*secret*\n"
  a settings module in an ignored folder: "Run `python3 a.py`.\n==> report/a.py <==\nfrom lib.env import home\n==> report/lib/env.py <==\n==> /.gitignore <==\nlib/\n"
  a folder on the path: "Run `python3 a.py`.\n==> report/a.py <==\nimport sys, pathlib\nsys.path.insert(0, str(pathlib.Path(__file__).parent / \"lib\"))\nimport sums\n==> report/lib/sums.py <==\n==> /.gitignore <==\nlib/\n"
  a script and its import, which are one fault: "Run `python3 a.py`.\n==> report/a.py <==\nimport b\n==> report/b.py <==\n==> /.gitignore <==\n*.py\n"
  ignored: "Run `python3 a.py`.\n==> report/a.py <==\nfrom lib.sums import total\n==> report/lib/sums.py <==\n==> /.gitignore <==\nlib/\n"
  ignored by git: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /.mcp.json <==
    {"mcpServers": {"ledger": {"command": "node", "args": ["${CLAUDE_PLUGIN_ROOT}/dist/ledger.js"]}}}
    ==> /dist/ledger.js <==
    ==> /.gitignore <==
    dist/
quiet:
  the whole skill is ignored: "Run `python3 a.py`.\n==> report/a.py <==\nimport b\n==> report/b.py <==\n==> /.gitignore <==\n.claude/\n"
  an import that is only tried: "Run `python3 a.py`.\n==> report/a.py <==\ntry:\n    import b\nexcept ImportError:\n    pass\n==> report/b.py <==\n==> /.gitignore <==\nb.py\n"
  the hook of a project, which may be its author's own: |
    ==> /.claude/settings.json <==
    {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR/log.sh\""}]}]}}
    ==> /log.sh <==
    ==> /.gitignore <==
    log.sh
doubts:
  a user's own settings: "Run `python3 a.py`.\n==> report/a.py <==\nimport local_config\n==> report/local_config.py <==\n==> /.gitignore <==\nlocal_config.py\n"
