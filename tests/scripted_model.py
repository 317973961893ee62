"""Run one prompt through the real Claude Code, against a model that makes the given tool calls.

    scripted_model.py CLAUDE PROMPT CALLS

It prints the last request as JSON. Start it in a network namespace of its own, where only loopback exists.
"""

import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

program, prompt, calls = sys.argv[1], sys.argv[2], json.loads(sys.argv[3])
requests = []


class Model(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        requests.append(request)
        block, delta, stop = {"type": "text", "text": ""}, {"type": "text_delta", "text": "Done."}, "end_turn"
        if calls and request.get("tools"):
            name, arguments = calls.pop(0)
            block = {"type": "tool_use", "id": f"call{len(calls)}", "name": name, "input": {}}
            delta, stop = {"type": "input_json_delta", "partial_json": json.dumps(arguments)}, "tool_use"
        usage = {"input_tokens": 1, "output_tokens": 1}
        reply = {"id": f"reply{len(requests)}", "role": "assistant", "model": request["model"], "content": []}
        events = {
            "message_start": {"message": reply | {"usage": usage}},
            "content_block_start": {"index": 0, "content_block": block},
            "content_block_delta": {"index": 0, "delta": delta},
            "content_block_stop": {"index": 0},
            "message_delta": {"delta": {"stop_reason": stop}, "usage": usage},
            "message_stop": {},
        }
        self.send_response(200)
        self.send_header("content-type", "text/event-stream")
        self.end_headers()
        for kind, fields in events.items():
            self.wfile.write(f"event: {kind}\ndata: {json.dumps(fields | {'type': kind})}\n\n".encode())


subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
server = ThreadingHTTPServer(("127.0.0.1", 0), Model)
threading.Thread(target=server.serve_forever, daemon=True).start()
variables = {
    "ANTHROPIC_BASE_URL": f"http://127.0.0.1:{server.server_port}",
    "ANTHROPIC_API_KEY": "unused",
    "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
}
command = [program, "--print", prompt, "--permission-mode", "default"]
subprocess.run(
    command, env=os.environ | variables, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=True, timeout=120
)
print(json.dumps(requests[-1]))
