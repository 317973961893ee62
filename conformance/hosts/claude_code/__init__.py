from conformance.formats import Host
from conformance.hosts.claude_code import plugins, servers

HOST = Host(
    "claude-code",
    "@anthropic-ai/claude-code",
    "claude",
    (
        *plugins.FORMATS,
        *servers.FORMATS,
    ),
)
