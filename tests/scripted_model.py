"""Run one prompt through the real Claude Code, against a model that makes the given tool calls.

    scripted_model.py CLAUDE PROMPT CALLS

It prints the last request as JSON. Start it in a network namespace of its own, where only loopback exists.
"""

import json
import os
import subprocess
import sys

from conformance.model import Model

program, prompt, calls = sys.argv[1], sys.argv[2], json.loads(sys.argv[3])
subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
model = Model()
model.calls = calls
variables = {
    "ANTHROPIC_BASE_URL": model.url,
    "ANTHROPIC_API_KEY": "unused",
    "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
}
command = [program, "--print", prompt, "--permission-mode", "default"]
subprocess.run(
    command, env=os.environ | variables, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=True, timeout=120
)
print(json.dumps(model.requests[-1]))
