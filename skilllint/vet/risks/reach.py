"""Following one start through every file that it runs, imports or names."""

from collections.abc import Iterator

from skilllint.api import Document, Span
from skilllint.model.sample_paths import is_for_tests
from skilllint.rules._bundled import is_script
from skilllint.rules._quoting import live_runs
from skilllint.rules._unattended import Unattended
from skilllint.rules.security._running import decoded_runs, downloaded_runs
from skilllint.vet.bundle import PROGRAM_STARTS, Bundle, is_in_another_language
from skilllint.vet.flow import landmarks
from skilllint.vet.flow.trace import Code, Deed, Trace
from skilllint.vet.flow.values import NOTHING, Place, Value

_PROGRAM_SUFFIXES = (".pyc", ".pyz", ".jar", ".exe", ".node", ".so", ".dylib", ".scpt")


class Reach:
    """`stdin` is what the host gives to the start, and so to each script that is only known to be named."""

    def __init__(self, bundle: Bundle, stdin: Value = NOTHING) -> None:
        self.bundle, self.trace, self._stdin = bundle, Trace(bundle), stdin
        self.in_other_languages: dict[str, Place] = {}  # where each such script is named
        self.other_files: dict[str, Document] = {}  # pages and data that a script names

    @property
    def paths(self) -> set[str]:
        return {*self.trace.followed, *self.in_other_languages}

    def follow(self, code: Code) -> None:
        """A program whose path a script holds is taken to be run, even where the way to its start cannot be seen."""
        self.trace.read(code, [], self._stdin)
        while pending := self.trace.named.keys() - self.paths - self.other_files.keys():
            for path in sorted(pending):
                if not is_a_program(file := self.bundle.read(path)):
                    self.other_files[path] = file
                elif inner := self._code_of(file, self.trace.named[path]):
                    self.trace.read(inner, [], self._stdin)

    def follow_script(self, script: Document, caller: Place) -> None:
        if script.path not in self.paths and (code := self._code_of(script, caller)):
            self.follow(code)

    def _code_of(self, script: Document, caller: Place) -> Code | None:
        if script.text and is_in_another_language(script):
            self.in_other_languages[script.path] = caller
            self.trace.deeds |= dict.fromkeys(_runs_in(script))
        return self.trace.code_of(script, caller, "shell")


def is_a_program(file: Document) -> bool:
    """Tests and minified libraries count only where something is seen to run them."""
    can_run = file.data.startswith(PROGRAM_STARTS) or file.path.endswith(_PROGRAM_SUFFIXES) or is_script(file)
    return can_run and not is_for_tests("/".join(file.path.split("/")[-3:])) and ".min." not in file.path


def _runs_in(script: Document) -> Iterator[Deed]:
    """The security rules know these in any language, by their spelling."""
    whole = Unattended(script, Span(0, len(script.text)), script.text, "")
    for action, about, runs in (
        ("download code and run it", landmarks.DOWNLOAD, downloaded_runs),
        ("decode hidden code and run it", landmarks.DECODED, decoded_runs),
    ):
        yield from (Deed("code_run", action, (Place(script.path, span),), about) for span in live_runs(whole, runs))
