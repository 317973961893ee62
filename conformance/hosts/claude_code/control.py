"""A session of Claude Code that is given no prompt, and is asked what it has loaded."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from conformance.hosts.claude_code.session import sign_in
from conformance.sandbox import Sandbox

_STREAMS = ("--print", "--verbose", "--input-format=stream-json", "--output-format=stream-json")


@contextmanager
def controlled(box: Sandbox, *options: str) -> Iterator[Callable[[str], Any]]:
    """Yield a function that sends one of the SDK's control requests, such as `get_settings`, and returns its answer."""
    sign_in(box, box.project)
    with box.serve("claude", *_STREAMS, *options, log=box.top / "errors.log") as host:

        def ask(subtype: str) -> Any:
            assert host.stdin and host.stdout
            request = {"type": "control_request", "request_id": subtype, "request": {"subtype": subtype}}
            host.stdin.write(f"{json.dumps(request)}\n".encode())
            host.stdin.flush()
            answer = next(event for event in map(json.loads, host.stdout) if event["type"] == "control_response")
            return answer["response"]["response"]

        yield ask
