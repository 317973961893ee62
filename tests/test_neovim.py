"""The manual's set-up, in the real editor."""

import re
import subprocess

import pytest
from conftest import OUTER_ENVIRONMENT, REPOSITORY

NEOVIM = OUTER_ENVIRONMENT.get("NEOVIM")
pytestmark = pytest.mark.skipif(not NEOVIM, reason="NEOVIM names no program; .ci/run installs one")
PRELUDE = """
local function await(what, condition) assert(vim.wait(30000, condition), "never came: " .. what) end
local function shows(rule)
  return vim.iter(vim.diagnostic.get(0)):any(function(found) return found.code == rule end)
end
"""


def in_neovim(world, file, script):
    [setup] = re.findall(r"(?ms)^```lua\n(.*?)^```$", (REPOSITORY / "docs/editors.md").read_text())
    (world.top / "init.lua").write_text(setup)
    (world.top / "script.lua").write_text(PRELUDE + script)
    command = [
        NEOVIM,
        "--headless",
        "-n",
        "-i",
        "NONE",
        "-u",
        world.top / "init.lua",
        file,
        "-l",
        world.top / "script.lua",
    ]
    done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL, timeout=120)
    assert done.returncode == 0, done.stderr


def test_a_fix_is_applied_to_a_file_with_a_mark_and_crlf(world):
    folder = world.skill("report", "😀 Read `references/Rates.md` 😀.\n")
    (folder / "references").mkdir()
    (folder / "references/rates.md").write_text("Rates.\n")
    entry = folder / "SKILL.md"
    entry.write_text(entry.read_text(), encoding="utf-8-sig", newline="\r\n")
    before = entry.read_bytes()
    script = """
    await("the finding", function() return shows("missing_local_file") end)
    local found = vim.diagnostic.get(0)[1]
    vim.api.nvim_win_set_cursor(0, { found.lnum + 1, found.col })
    assert(vim.api.nvim_get_current_line():sub(found.col + 1, found.end_col) == "references/Rates.md")
    vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.isPreferred end })
    await("the fix", function() return not shows("missing_local_file") end)
    vim.cmd.write()
    """
    in_neovim(world, entry, script)
    assert entry.read_bytes() == before.replace(b"Rates", b"rates")


def test_a_skill_is_renamed(world):
    entry = world.skill("report") / "SKILL.md"
    user = world.skill("month-end", "Use the `report` skill.\n") / "SKILL.md"
    script = """
    await("the server", function() return #vim.lsp.get_clients({ bufnr = 0 }) > 0 end)
    vim.api.nvim_win_set_cursor(0, { 2, 8 })
    vim.lsp.buf.rename("summary")
    await("the rename", function() return vim.api.nvim_buf_get_name(0):find("summary") ~= nil end)
    vim.cmd("wall!")
    """
    in_neovim(world, entry, script)
    assert sorted(path.name for path in world.skills.iterdir()) == ["month-end", "summary"]
    assert "name: summary" in (world.skills / "summary/SKILL.md").read_text()
    assert "the `summary` skill" in user.read_text()
