"""Running a host with no network, no account, and a home folder that is thrown away."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from conformance.model import Model

TIMEOUT_SECONDS = 300
_INSIDE = "CONFORMANCE_IS_OFFLINE"
_MACHINE_WIDE_SETTINGS = ("/etc/claude-code", "/etc/codex", "/etc/gemini-cli", "/etc/opencode")


def go_offline() -> None:
    """Start this program again in namespaces of its own, where only loopback exists."""
    if _INSIDE not in os.environ:
        environment = {"PATH": f"{os.environ['PATH']}:/usr/sbin:/sbin", _INSIDE: "1"}
        os.execvpe("unshare", ["unshare", "-rnm", sys.executable, *sys.orig_argv[1:]], environment)
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        sys.exit("No host was started, as the network could not be cut off.")
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    for folder in filter(os.path.isdir, _MACHINE_WIDE_SETTINGS):
        subprocess.run(["mount", "-t", "tmpfs", "none", folder], check=True)


class Output(NamedTuple):
    code: int
    out: str
    err: str


class Sandbox:
    """`project` is an empty folder to work in."""

    def __init__(self, top: Path, programs: Path, model: Model) -> None:
        self.top, self.model = top, model
        self.home, self.project = top / "home", top / "project"
        self.home.mkdir()
        self.project.mkdir()
        self.environment = {
            "PATH": f"{programs}:{os.environ['PATH']}",
            "HOME": str(self.home),
            "TMPDIR": tempfile.mkdtemp(dir=top),
            "LANG": "C.UTF-8",
            "SHELL": "/bin/sh",
            "NO_COLOR": "1",
        }

    def put(self, files: Mapping[str, str]) -> None:
        """Write files below the home folder."""
        for name, text in files.items():
            (self.home / name).parent.mkdir(parents=True, exist_ok=True)
            (self.home / name).write_text(text)

    def run(self, *command: str | Path, cwd: Path | None = None, given: str = "") -> Output:
        """The output goes to files, since a server that the host leaves behind would hold a pipe open."""
        with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as err:
            process = subprocess.Popen(
                command,
                cwd=cwd or self.project,
                env=self.environment,
                stdin=subprocess.PIPE,
                stdout=out,
                stderr=err,
                start_new_session=True,
            )
            try:
                process.communicate(given.encode(), TIMEOUT_SECONDS)
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
            out.seek(0)
            err.seek(0)
            return Output(process.returncode, out.read(), err.read())

    @contextmanager
    def serve(self, *command: str | Path, log: Path) -> Iterator["subprocess.Popen[bytes]"]:
        """Keep a host running, to speak with it over its standard input and output. Its errors go to `log`."""
        with (
            log.open("ab") as err,
            subprocess.Popen(
                ("timeout", str(TIMEOUT_SECONDS), *command),
                cwd=self.project,
                env=self.environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=err,
                start_new_session=True,
            ) as process,
        ):
            try:
                yield process
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def sandbox(programs: Path) -> Iterator[Sandbox]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as top, Model() as model:
        try:
            yield Sandbox(Path(top), programs, model)
        finally:
            model.shutdown()
