"""For each host: its formats, and how to see what it has loaded."""

from conformance.hosts import claude_code

HOSTS = (claude_code.HOST,)
