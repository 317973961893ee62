"""What the Agent Skills specification asks of a name."""

from skilllint.hosts.known import MAX_NAME_CHARS


def name_problem(name: str) -> str | None:
    """Say how `name` breaks the specification, as the end of a sentence."""
    if len(name) > MAX_NAME_CHARS:
        return f"is longer than {MAX_NAME_CHARS} characters"
    if name != name.lower():
        return "has capital letters"
    if odd := next((character for character in name if not character.isalnum() and character != "-"), None):
        return "has a space" if odd == " " else f"has the character `{odd}`"
    return "starts or ends with a hyphen, or has two in a row" if "" in name.split("-") else None
