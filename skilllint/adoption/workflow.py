"""The GitHub workflow that lints a repository."""

from contextlib import suppress

from skilllint.adoption import Outcome
from skilllint.adoption.address import Address, NoAddress
from skilllint.catalog.git import Git, GitError
from skilllint.model.json_values import as_list, as_table, lookup
from skilllint.model.paths import join
from skilllint.model.tree import Tree
from skilllint.parse.document import decode
from skilllint.parse.yaml_tree import YamlError, parse_yaml

FOLDER = ".github/workflows"
START = """\
name: Skills
on: [push, pull_request]
permissions:
  contents: read
jobs:
  skilllint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
"""


def stage_workflow(tree: Tree, git: Git, address: Address | NoAddress) -> Outcome:
    folder = join(git.repository, FOLDER)
    file = join(folder, "skilllint.yml")
    for name in sorted(tree.listing(folder)):
        if name.endswith((".yml", ".yaml")) and _runs_skilllint(tree, join(folder, name)):
            return Outcome("present", join(folder, name), "It runs skilllint already.")
    if tree.entry(file):
        return Outcome("present", file, "A file of this name is there already, and was left alone.")
    if _is_hosted_elsewhere(tree, git):
        return Outcome("left out", None, "No remote is on GitHub, and there is no .github folder.")
    if isinstance(address, NoAddress):
        return Outcome("left out", None, "It needs an address from which to install skilllint.")
    if address.on_github:
        steps = [f"uses: {address.on_github}@{address.revision}"]
    elif address.url.startswith("https://"):  # GitHub takes actions only from its own repositories
        steps = [f"run: pipx install git+{address.url}@{address.revision}", "run: skilllint check --format github"]
    else:
        return Outcome("left out", None, f"GitHub's runners need an https address, not {address.url}. Pass --address.")
    tree.write(file, (START + "".join(f"      - {step}\n" for step in steps)).encode())
    return Outcome("added", file, "It lints each push and pull request.")


def _runs_skilllint(tree: Tree, file: str) -> bool:
    try:
        workflow = parse_yaml(decode(tree.read(file))).plain()
    except (OSError, YamlError):
        return False
    jobs = as_table(lookup(workflow, ("jobs",))).values()
    steps = (step for job in jobs for step in as_list(lookup(job, ("steps",))))
    return any("skilllint" in str(lookup(step, (key,))) for step in steps for key in ("uses", "run"))


def _is_hosted_elsewhere(tree: Tree, git: Git) -> bool:
    with suppress(GitError):
        remotes = git.ask("remote", "--verbose").lower()
        return bool(remotes) and b"github" not in remotes and not tree.exists(join(git.repository, ".github"))
    return False
