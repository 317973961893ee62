"""For each host: its formats, and how to see what it has loaded."""

from conformance.hosts import claude_code, codex, copilot, gemini_cli, opencode

HOSTS = (claude_code.HOST, codex.HOST, copilot.HOST, gemini_cli.HOST, opencode.HOST)
