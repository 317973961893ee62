import re
from dataclasses import dataclass

from skilllint.api import Document, Plan, Refusal, Result, Text, Workspace
from skilllint.commands.options import dry_run_option, root_option
from skilllint.context.binding.bound import current_binding
from skilllint.context.binding.contract import CONTRACT_END, CONTRACT_START, binding_data, contract, contract_files
from skilllint.parse.document import encode

CURSOR_HEADER = "---\ndescription: The skills that are bound in this project\nalwaysApply: true\n---\n"


@dataclass
class Params:
    """Writes HOST-CONTRACT.md in the state folder, a marked block in the project's CLAUDE.md,
    and .cursor/rules/skill-mcp-contract.mdc.

    Examples:
    skilllint contract --dry-run
    skilllint contract
    """

    dry_run: bool = dry_run_option()
    root: tuple[str, ...] = root_option()


def run(params: Params, workspace: Workspace) -> Result:
    machine = workspace.machine
    data = binding_data(workspace, current_binding(workspace), params.root)
    files = contract_files(workspace)
    workspace.tree.write(files["canonical"], encode(data["contract"]))
    shared = contract(workspace, data["skills"], shared=True)
    _stage_block(workspace, files["claude"], shared, "")
    _stage_block(workspace, files["cursor"], shared, CURSOR_HEADER)
    plan = Plan.staged("contract", workspace.tree, machine.project)
    listed = ", ".join(data["names"]) or "no skills"
    view = [Text(f"The contract lists {listed}, in:"), *(Text(f"  {machine.shown(path)}") for path in files.values())]
    return Result({**data, "files": files}, view, plan=plan, apply=not params.dry_run)


def _stage_block(workspace: Workspace, path: str, contract: str, header: str) -> None:
    """Replace the marked block, or append one. Every other byte stays."""
    document = Document(path, workspace.tree.content(path) or header.encode())
    if document.is_binary:
        raise Refusal(f"{path} is not UTF-8 text, so it was left alone.")
    text, newline = document.text, document.newline
    block = f"{CONTRACT_START}\n{contract}{CONTRACT_END}".replace("\n", newline)
    starts, ends = _marks(document, CONTRACT_START), _marks(document, CONTRACT_END)
    if not starts and not ends:
        gap = "" if not text else newline if text.endswith("\n") else newline * 2
        text += gap + block + newline
    elif len(starts) == len(ends) == 1 and starts < ends:
        text = text[: starts[0]] + block + text[ends[0] + len(CONTRACT_END) :]
    else:
        raise Refusal(
            f"{path} should hold one `{CONTRACT_START}` and then one `{CONTRACT_END}`. Mend that, and run this again."
        )
    workspace.tree.write(path, encode(text))


def _marks(document: Document, mark: str) -> list[int]:
    """Where the mark stands alone on a line, and is not just being shown in a closed code block."""
    offsets = [match.start() for match in re.finditer(re.escape(mark), document.text)]
    blocks = {at: document.syntax.block_at(at) for at in offsets if document[document.line_at(at)].strip() == mark}
    return [at for at, block in blocks.items() if not (block.is_code and block.closed)]
