"""Damaged files get an error that names the cause, and the servers stop when they are told to."""

import json
import signal
import subprocess
import zipfile

import pytest
from conftest import PROGRAM, not_on_windows

ENTRY = '{"version": 1, "findings": [{"path": "a", "rule": "unloadable", "text": "", "count": %s}]}'
DAMAGED = {
    "conflict": ("skilllint-baseline.json", '{"findings": [\n<<<<<<< HEAD\n=======\n>>>>>>> x\n]}', ":2: The baseline"),
    "cut short": ("skilllint-baseline.json", '{"version": 1,\n"findings": [', ":2:14: This is not a baseline"),
    "endless count": ("skilllint-baseline.json", ENTRY % "Infinity", "Entry 1"),
    "deep baseline": ("skilllint-baseline.json", "[" * 100_000, "is not a baseline"),
    "deep settings": ("skilllint.toml", "ignore = " + "[" * 3000 + "]" * 3000, "nested too deeply"),
    "long number": ("skilllint.toml", "ignore = " + "1" * 5000, "skilllint.toml"),
}


@pytest.mark.parametrize(("name", "text", "cause"), DAMAGED.values(), ids=DAMAGED)
def test_a_damaged_file_is_named(world, name, text, cause):
    world.skill("report")
    (world.project / name).write_text(text)
    done = world.run()
    assert done.code == 2 and cause in done.err


def test_vet_reads_utf8_names_that_an_archive_does_not_flag(world):
    folder, file = world.skill("report", "Read [it](résumé.md).\n"), world.top / "report.zip"
    with zipfile.ZipFile(file, "w") as archive:
        archive.write(folder / "SKILL.md", "report/SKILL.md")
        archive.writestr("report/r__sum__.md", "Text.\n")
    file.write_bytes(file.read_bytes().replace(b"r__sum__", "résumé".encode()))
    assert world.ok("vet", file)["diagnostics"] == []


@pytest.mark.parametrize("verb", ["lsp", "serve"])
@not_on_windows("on Windows, Ctrl-C cannot be sent to one process")
def test_a_server_stops_on_ctrl_c_while_its_input_is_open(verb):
    request = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "ping"})
    framed = f"Content-Length: {len(request)}\r\n\r\n{request}" if verb == "lsp" else f"{request}\n"
    with subprocess.Popen([PROGRAM, verb], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as server:
        server.stdin.write(framed.encode())
        assert server.stdout.read(1)  # it is up, and waits for more
        server.send_signal(signal.SIGINT)
        assert server.wait(30) == -signal.SIGINT


def test_keys_that_are_written_in_bold_are_reported_with_no_fix(world):
    world.write("==> report/SKILL.md <==\n# Report\n\n**name**: report\n**description**: Totals sales.\n")
    [found] = world.json("--select", "unloadable")["diagnostics"]
    assert "between `---` lines" in found["message"] and found["fix"] is None
