"""A stand-in for the models of Anthropic, OpenAI and Google, on loopback. It keeps every request."""

import json
import threading
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, HTTPServer
from socketserver import TCPServer, ThreadingMixIn
from typing import Any


class Model(ThreadingMixIn, HTTPServer):
    """For Anthropic's protocol, it makes each of `calls` in turn. Otherwise it only says that it is done."""

    daemon_threads = True

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.requests: list[dict[str, Any]] = []
        self.calls: list[tuple[str, dict[str, Any]]] = []
        # Which requests get the calls. Those of the agents that a session starts may have to be left out.
        self.is_caller: Callable[[dict[str, Any]], bool] = lambda request: True
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer would also look up the machine's name

    @property
    def heard(self) -> str:
        """All that was sent, as JSON."""
        return json.dumps(self.requests)

    def events(self, path: str, request: dict[str, Any]) -> list[dict[str, Any]]:
        self.requests.append(request)
        if "/messages" in path:
            return self._anthropic_events(request)
        if "/responses" in path:
            return [{"type": f"response.{stage}", "response": {"id": "reply"}} for stage in ("created", "completed")]
        return [{"candidates": [{"content": {"role": "model", "parts": [{"text": "Done."}]}, "finishReason": "STOP"}]}]

    def _anthropic_events(self, request: dict[str, Any]) -> list[dict[str, Any]]:
        block: dict[str, Any] = {"type": "text", "text": ""}
        delta, stop = {"type": "text_delta", "text": "Done."}, "end_turn"
        if self.calls and request.get("tools") and self.is_caller(request):
            name, arguments = self.calls.pop(0)
            block = {"type": "tool_use", "id": f"call{len(self.requests)}", "name": name, "input": {}}
            delta, stop = {"type": "input_json_delta", "partial_json": json.dumps(arguments)}, "tool_use"
        usage = {"input_tokens": 1, "output_tokens": 1}
        reply = {"id": f"reply{len(self.requests)}", "role": "assistant", "model": request["model"], "content": []}
        return [
            {"type": "message_start", "message": reply | {"type": "message", "usage": usage}},
            {"type": "content_block_start", "index": 0, "content_block": block},
            {"type": "content_block_delta", "index": 0, "delta": delta},
            {"type": "content_block_stop", "index": 0},
            {"type": "message_delta", "delta": {"stop_reason": stop}, "usage": usage},
            {"type": "message_stop"},
        ]


class _Handler(BaseHTTPRequestHandler):
    server: Model

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        if "count_tokens" in self.path or "countTokens" in self.path:
            self.send_error(404)  # the hosts then make an estimate
            return
        self.send_response(200)
        self.send_header("content-type", "text/event-stream")
        self.end_headers()
        for event in self.server.events(self.path, request):
            title = f"event: {event['type']}\n" if "type" in event else ""
            self.wfile.write(f"{title}data: {json.dumps(event)}\n\n".encode())

    def log_message(self, format: str, *arguments: Any) -> None:
        pass
