from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.model.paths import normal


@rule("error")
def policy_handler(skill: Subject, context: Context) -> Iterator[Finding]:
    """The file named by `handler` is missing, or does not define a policy's `handler-function`.

    The file is parsed and never imported.

    Before:

        ==> /skilllint.toml <==
        policy = [{ handler-function = "handle" }]
        ==> report/SKILL.md <==
        ---
        handler: handler.py
        ---
        ==> report/handler.py <==
        def run(ctx): ...

    After:

        ==> /skilllint.toml <==
        policy = [{ handler-function = "handle" }]
        ==> report/SKILL.md <==
        ---
        handler: handler.py
        ---
        ==> report/handler.py <==
        def handle(ctx): ...
    """
    for function in {policy.handler_function for policy in context.catalog.policies_for(skill)}:
        value = skill.frontmatter.get("handler")
        if function and value and value.kind != "null":
            path = normal(f"{skill.folder}/{value.text}")
            problem = _problem(skill.read(path).data, function) if skill.tree.kind(path) == "file" else "does not exist"
            if problem:
                yield Finding(skill.entry, value.span, f"The handler `{value.text}` {problem}.")


def _problem(source: bytes, function: str) -> str | None:
    import ast
    import warnings

    try:
        with warnings.catch_warnings(action="ignore"):
            pending: list[ast.AST] = [*ast.parse(source).body]
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return f"is not valid Python: {error}"
    while pending:
        match node := pending.pop():
            case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
                pass
            case ast.alias():
                name = node.asname or node.name
            case ast.Name(id=name, ctx=ast.Store()):
                pass
            case _:
                pending += ast.iter_child_nodes(node)
                continue
        if name == function:
            return None
    return f"does not define `{function}`"
