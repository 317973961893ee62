from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.fixers.guesses import guesses_in
from skilllint.model.spelling import asking_about, nearest


@rule("warning", on=("composed",))
def unknown_filter_tool(skill: Subject, context: Context) -> Iterator[Finding]:
    """A `tool_filter` names a tool that the server does not have.

    Under `include` the tool is then missing, and under `exclude` the real one gets through. Linting
    starts no server: this goes by the list that `skilllint refresh` last stored for the file.
    """
    from skilllint.composed.store import registration_of

    record, servers = registration_of(skill, context.catalog), skill.frontmatter.get("mcp_servers")
    for server in servers.items if record and servers else ():
        name, lists = server.get("name"), server.get("tool_filter")
        offered = record["servers"].get(name.text, {}).get("tools") if record and name else None
        for field in lists.fields if lists and name and offered is not None else ():
            for tool in field.value.scalars():
                if tool.text not in (offered or ()):
                    alike = nearest(tool.text, offered or ())
                    message = f"At the last refresh, the server had no tool `{tool.text}`.{asking_about(alike)}"
                    guesses = guesses_in(skill.document, tool.span, tool.text, alike)
                    yield Finding(skill.entry, tool.span, message, guesses=guesses)
