import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from skilllint import cli
from skilllint.model import streams, system
from skilllint.testing import write_files

REPOSITORY = Path(__file__).parent.parent
# The environment that the tests were started in, for the few that install packages.
OUTER_ENVIRONMENT = dict(os.environ)
PROGRAM = Path(sys.executable).with_name(f"skilllint{system.PROGRAM_SUFFIX}").as_posix()
ON_WINDOWS = sys.platform == "win32"
NEEDED_BY_WINDOWS = "SYSTEMROOT", "COMSPEC", "PATHEXT", "TEMP", "WINEUSERNAME"
sys.path.append(str(REPOSITORY))  # for `conformance`, where skilllint is installed as a copy
pytest_plugins = ["windows_paths"] if ON_WINDOWS else []


def not_on_windows(reason):
    return pytest.mark.skipif(ON_WINDOWS, reason=reason)


needs_links = not_on_windows("it needs a symbolic link on the disk, and Wine makes none")
needs_modes = not_on_windows("it needs file modes, and Windows keeps none")
needs_workers = not_on_windows("there are no worker processes on Windows")
needs_named_pipes = not_on_windows("Windows has no named pipes among its files")
needs_limits = not_on_windows("Windows has no resource limits")
needs_a_shell = not_on_windows("it needs a POSIX shell, and Wine has none")


class Done(NamedTuple):
    code: int
    out: str
    err: str


class World:
    """A scratch home and a project, with skilllint to run in them."""

    def __init__(self, top, capsys):
        self.top, self.home, self.project = top, top / "home", top / "project"
        self.skills = self.project / ".claude/skills"
        self.installed = self.home / ".claude/skills"
        self.library = self.home / ".local/share/skilllint/skills"
        self._capsys = capsys

    def write(self, files):
        write_files(self.top, files)

    def put(self, texts):
        for path, text in texts.items():
            (self.top / path).parent.mkdir(parents=True, exist_ok=True)
            (self.top / path).write_text(text)

    def skill(self, folder, body="Do the work.\n", extra="", description=None):
        """A sound skill. A relative folder is taken from the project's .claude/skills."""
        folder = self.skills / folder
        folder.mkdir(parents=True, exist_ok=True)
        description = description or f"Handles {folder.name}."
        text = f"---\nname: {folder.name}\ndescription: {description}\n{extra}---\n{body}"
        (folder / "SKILL.md").write_bytes(text.encode())
        return folder

    def plugin(self, name):
        """The folder of a plugin that is installed for Claude Code, and switched on for the project."""
        folder = f"home/.claude/plugins/cache/market/{name}/1.0"
        records = {"version": 2, "plugins": {f"{name}@market": [{"installPath": str(self.top / folder)}]}}
        self.put(
            {
                f"{folder}/.claude-plugin/plugin.json": json.dumps({"name": name}),
                "home/.claude/plugins/installed_plugins.json": json.dumps(records),
                "project/.claude/settings.local.json": json.dumps({"enabledPlugins": {f"{name}@market": True}}),
            }
        )
        return self.top / folder

    def run(self, *arguments):
        self._capsys.readouterr()
        streams.prepare()
        code = cli.run([str(argument) for argument in arguments])
        return Done(code, *self._capsys.readouterr())

    def json(self, *arguments, code=None):
        done = self.run(*arguments, "--format", "json")
        assert done.code == code if code is not None else done.code in (0, 1), done.err or done.out
        return json.loads(done.out)

    def ok(self, *arguments):
        return self.json(*arguments, code=0)

    def problems(self, *arguments):
        """The rule and the path of each warning and error."""
        found = self.json("check", *arguments)["diagnostics"]
        return [(each["rule"], each["path"]) for each in found if each["severity"] != "info"]

    def spawn(self, *arguments, **options):
        """Run the installed program in a process of its own."""
        return subprocess.run([PROGRAM, *map(str, arguments)], capture_output=True, encoding="utf-8", **options)

    def git(self, *arguments, check=True, **options):
        command = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", *arguments]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=check, **options)

    def snapshot(self, top=None):
        """Every byte, mode and link, less the journal and the cache."""
        found = {}
        for folder, folders, files in os.walk(top or self.top):
            folders[:] = [name for name in folders if name not in ("journal", ".cache")]
            for path in (Path(folder, name) for name in folders + files):
                if path.is_symlink():
                    found[str(path)] = os.readlink(path)
                else:
                    found[str(path)] = path.stat().st_mode, path.read_bytes() if path.is_file() else None
        return found


@pytest.fixture(autouse=True)
def world(tmp_path, monkeypatch, capsys):
    """No test sees the real home folder, or any variable that could lead to it."""
    world = World(tmp_path.resolve() / "world", capsys)
    (world.home / ".local/state/skilllint").mkdir(parents=True)
    (world.project / ".git").mkdir(parents=True)
    for name in os.environ.keys() - {"PYTEST_CURRENT_TEST", *NEEDED_BY_WINDOWS}:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(world.home))
    monkeypatch.setenv(system.HOME_VARIABLE, str(world.home))
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{OUTER_ENVIRONMENT['PATH']}")
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.chdir(world.project)
    return world


def installer_environment():
    """The scratch home, plus whatever tells pip how to reach its index."""
    wanted = ("PIP_", "SSL_", "REQUESTS_CA", "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY")
    return {
        **os.environ,
        **{name: value for name, value in OUTER_ENVIRONMENT.items() if name.upper().startswith(wanted)},
    }
