breaks:
  CRLF: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /hooks/hooks.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "\"${CLAUDE_PLUGIN_ROOT}/guard.sh\""}]}]}}
    ==> /guard.sh (executable) <==
    #!/bin/sh<U+D>
  started by its path: "Run `./scripts/a.py`.\n==> report/scripts/a.py (executable) <==\n#!/usr/bin/env python3\r\nprint(1)\r\n"
  a mark before the interpreter: "```sh\nscripts/a.py\n```\n==> report/scripts/a.py (executable) <==\n<U+FEFF>#!/usr/bin/env python3\n"
  sourced, with mixed ends: "Run `bash a.sh`.\n==> report/a.sh <==\n. ./b.sh\n==> report/b.sh <==\nx=1\r\ny=2\n"
  a hook's script: |
    ==> /.claude/settings.json <==
    {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/a.sh\""}]}]}}
    ==> /a.sh <==
    set -e<U+000D>
  started by its path, with arguments: "`./scripts/a.py --all` totals them.\n==> report/scripts/a.py (executable) <==\n#!/usr/bin/env python3\r\n"
quiet:
  the interpreter is named: "Run `python3 scripts/a.py`.\n==> report/scripts/a.py <==\n#!/usr/bin/env python3\r\n"
  nothing runs it: "Totals.\n==> report/scripts/a.sh <==\nset -e\r\n"
