"""Calling a host that serves JSON-RPC on its standard input and output."""

import json
from itertools import count
from subprocess import Popen
from typing import Any, NamedTuple


class Answer(NamedTuple):
    result: Any
    error: str


class Client:
    """Each message is one line, or if it `has_headers`, it follows its length as in the language server protocol."""

    def __init__(self, server: "Popen[bytes]", has_headers: bool = False) -> None:
        assert server.stdin and server.stdout
        self._requests, self._answers, self._has_headers = server.stdin, server.stdout, has_headers
        self._numbers = count(1)

    def call(self, method: str, **parameters: Any) -> Answer:
        number = next(self._numbers)
        body = json.dumps({"jsonrpc": "2.0", "id": number, "method": method, "params": parameters})
        framed = f"Content-Length: {len(body)}\r\n\r\n{body}" if self._has_headers else f"{body}\n"
        self._requests.write(framed.encode())
        self._requests.flush()
        while "method" in (message := self._receive()) or message["id"] != number:
            pass
        return Answer(message.get("result"), message.get("error", {}).get("message", ""))

    def _receive(self) -> Any:
        if not (line := self._answers.readline()):
            raise RuntimeError("The host stopped before it answered.")
        if not self._has_headers:
            return json.loads(line)
        self._answers.readline()
        return json.loads(self._answers.read(int(line.partition(b":")[2])))
