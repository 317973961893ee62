from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule


@rule("error", on=("composed",))
def literal_secret(skill: Subject, context: Context) -> Iterator[Finding]:
    """A server's `env` or `headers` has a secret written out.

    Everyone who can read the file has it. The finding points at the key, and never shows the value.

    Before:

        ==> /tracker.yaml <==
        name: local/tracker
        mcp_servers:
          - name: tracker
            command: tracker-mcp
            env:
              TRACKER_TOKEN: not-a-real-one

    After:

        ==> /tracker.yaml <==
        name: local/tracker
        mcp_servers:
          - name: tracker
            command: tracker-mcp
            env:
              TRACKER_TOKEN: "${TRACKER_TOKEN}"
    """
    from skilllint.api.secrets import is_secret

    servers = skill.frontmatter.get("mcp_servers")
    for server in servers.items if servers else ():
        for table in filter(None, (server.get("env"), server.get("headers"))):
            for field in table.fields:
                if is_secret(field.key, field.value.text):
                    advice = "Write `${NAME}` to take it from the environment, and revoke this one."
                    yield Finding(skill.entry, field.key_span, f"`{field.key}` holds a secret, written out.", advice)
