from conformance.formats import Host
from conformance.hosts.claude_code import hook_runs, hooks, pages, plugins, servers, settings

HOST = Host(
    "claude-code",
    "@anthropic-ai/claude-code",
    "claude",
    (
        *plugins.FORMATS,
        *servers.FORMATS,
        *settings.FORMATS,
        *hooks.FORMATS,
        *hook_runs.FORMATS,
        *pages.FORMATS,
    ),
)
