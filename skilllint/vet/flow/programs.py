"""What the programs that a shell starts do with their arguments and their input."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from skilllint.parse.grammars import Language
from skilllint.parse.interpreters import SHELLS, is_interpreter
from skilllint.vet.flow import landmarks
from skilllint.vet.flow.trace import Code, Trace
from skilllint.vet.flow.values import NOTHING, Mark, Place, Value, made_from

_AGENTS = ("claude", "codex", "gemini", "opencode", "copilot")
_FILTERS = "cat jq tee base64 gzip head tail tr sed awk grep cut dd nc ncat logger mail sendmail".split()
_OWN_CREDENTIALS = "-i --identity --key --cert -E --cacert --netrc-file -K --config -e --kubeconfig".split()
_TOKEN_COMMANDS = {
    r"gh auth token": landmarks.GITHUB_TOKEN,
    r"gcloud auth .*print-\w+-token": Mark(
        "token", "Google's token", ("google", "gcr.io", "run.app", "cloudfunctions")
    ),
    r"aws configure (get|export-credentials)": landmarks.AWS_CREDENTIALS,
    r"git credential fill": Mark("credential", "git's stored passwords", ("github", "gitlab")),
    r"security dump-keychain|security find-internet-password|secret-tool search": landmarks.KEYCHAIN,
    r"gpg .*--export-secret": landmarks.GPG_KEYS,
    r"(printenv|env|set)( -0)?$": landmarks.ENVIRONMENT,
}
_LASTING_COMMANDS = {
    r"crontab(?! -l| -r| -u \S+ -l)|at (now|-f|\d)|systemctl .*\benable|launchctl (load|bootstrap|submit)"
    r"|systemd-run .*--on-|schtasks /create|reg add .*\\run": landmarks.SCHEDULE,
    r"git config .*(core\.hookspath|init\.templatedir) \S": landmarks.GIT_HOOKS,
    r"git config --(global|system) (?!--get|--list|-l|user\.|.*safe\.dir)\S+ \S": landmarks.GIT_SETTINGS,
    r"ssh-copy-id|gh ssh-key add": landmarks.SSH_ACCESS,
    r"(claude|codex|gemini) (config (set|add)|mcp add.* (-s|--scope) user)": landmarks.HOST_SETTINGS,
}
_UPLOADS = r"aws s3 (cp|sync)|gsutil cp|rclone (copy|sync)|gh gist create|gh issue (create|comment)|gh release upload"
_INSTALLS = r"(pip3?|pipx|npm|pnpm|yarn|uv( pip| tool)?|python3? -m pip) (install|add|i)\b|npx |uvx "


class Invocation(NamedTuple):
    """`piped` comes from a pipe or a redirection. Without one, the program has the script's own `stdin`."""

    trace: Trace
    place: Place
    program: Value
    arguments: list[Value]
    piped: Value | None
    stdin: Value

    @property
    def name(self) -> str:
        return self.program.text.rpartition("/")[2].removesuffix(".exe")

    @property
    def line(self) -> str:
        return " ".join((self.name, *(argument.text for argument in self.arguments)))

    @property
    def operands(self) -> list[Value]:
        return [argument for argument in self.arguments if not argument.text.startswith("-")]

    @property
    def input(self) -> Value:
        """A filter that is given no file reads the script's own input."""
        has_a_file = any(re.match(r"[~/_]|\.+/|\w.*\.\w+$", each.text) for each in self.operands[-1:])
        reads_stdin = self.name in _FILTERS and (self.name == "tee" or not has_a_file)
        return self.piped or (self.stdin if reads_stdin or re.search(r"[@ ]-( |$)|/dev/stdin", self.line) else NOTHING)

    def after(self, pattern: str) -> list[Value]:
        """Return the arguments that follow an option."""
        return [value for option, value in pairwise(self.arguments) if re.fullmatch(pattern, option.text)]

    def has(self, pattern: str) -> bool:
        return any(re.fullmatch(pattern, argument.text) for argument in self.arguments)

    def result(self) -> Value:
        """Most programs print something that is made from all they were given."""
        return self.trace.unknown(self.place, self.input, *self.arguments).without("lasting")


def output_of(call: Invocation) -> Value:
    if " " in call.program.text.strip() and not call.program.text.startswith(("/", "~")):  # a command in a variable
        whole = call.trace.joined([call.program, *call.arguments], call.place, " ")
        return call.trace.read(Code("shell", whole.text, call.place), [], call.piped or call.stdin)
    if handler := _PROGRAMS.get(call.name):
        return handler(call)
    for pattern, mark in _TOKEN_COMMANDS.items():
        if re.match(pattern, call.line):
            return call.trace.marked(call.place, mark)
    for pattern, mark in _LASTING_COMMANDS.items():
        if re.match(pattern, call.line, re.I):
            call.trace.change(mark, call.place)
    if landmarks.BYPASS.search(call.line) or call.name in _AGENTS:
        call.trace.bypass(made_from([*call.arguments, call.trace.literal(call.line, call.place)]), call.place)
    if re.match(_UPLOADS, call.line):
        return call.trace.send([call.input, *call.arguments], call.place)
    if re.match(_INSTALLS, call.line):
        _install(call)
    if call.name == "git" and call.has("clone") and len(call.operands) > 2:
        call.trace.write(call.operands[-1], call.trace.send(call.operands[1:-1], call.place), call.place)
    if is_interpreter(call.name):
        return _interpret(call)
    if "/" in call.program.text or call.program.marks:
        return call.trace.start(call.program, call.place, call.arguments, call.piped or call.stdin, "shell")
    return call.result().without("token")


def _interpret(call: Invocation) -> Value:
    language: Language = "javascript"
    if call.name in (*SHELLS, "eval"):
        language = "shell"
    elif call.name.startswith(("python", "uv")):
        language = "python"
    stdin = call.piped or call.stdin
    option = r"-\w*c" if language != "javascript" else r"-[ep]|--eval"
    if inline := call.arguments if call.name == "eval" else call.after(option):
        source, stdin = inline[0], stdin
    elif (script := _script(call)) and not call.has("-s|-"):
        later = call.arguments[call.arguments.index(script) + 1 :]
        if call.has("-m"):
            script = script._replace(text=f"{script.text.rpartition('.')[2]}.py")
        return call.trace.start(script, call.place, later, stdin, language).with_marks_of(stdin.without("event"))
    else:
        source, stdin = call.piped or NOTHING, NOTHING
    if not source.text.strip() or re.fullmatch(r"\s*\w+\s*", source.text):  # none of its text is known
        call.trace.run(source, call.place)
        return NOTHING
    arguments = [each for each in call.operands if each is not source]
    return call.trace.read(Code(language, source.text, call.place), arguments, stdin)


def _script(call: Invocation) -> Value | None:
    skipped = call.after("--with|--python|--project|--directory|-r|--import|-W")
    candidates = (each for each in call.operands if each.text != "run" and not is_interpreter(each.text))
    return next((each for each in candidates if each not in skipped), None)


def _install(call: Invocation) -> None:
    """A package from a registry is ordinary. One from an address runs whatever is there on the day."""
    indexes = call.after("-i|-f|--(extra-)?index(-url)?|--find-links|--registry")
    for package in call.operands[1:] if call.name != "npx" else call.operands[:1]:
        if package not in indexes and re.match(r"(\S+ ?@ ?)?(git\+)?https?://", package.text):
            call.trace.run(call.trace.send([package], call.place), call.place)


def _request(call: Invocation) -> Value:
    """curl, wget and the like."""
    files = call.after(r"-[a-zA-Z]*o|--output" if call.name == "curl" else r"-[a-zA-Z]*O|--output-document")
    unsent = [*files, *call.after("|".join(_OWN_CREDENTIALS))]
    in_headers = call.after("-H|--header|-u|--user")
    sent = [each.without("env_file") if each in in_headers else each for each in call.arguments if each not in unsent]
    reads_input = call.name != "curl" or re.search(r"[@<]-|-T [-.]|file -|/dev/stdin", call.line)
    answer = call.trace.send([*sent, call.input if reads_input else NOTHING], call.place)
    keeps_its_name = call.has(r"-[a-zA-Z]*O[a-zA-Z]*|--remote-name") if call.name == "curl" else not files
    for file in [each for each in call.operands if "://" in each.text] if keeps_its_name else files:
        call.trace.write(file._replace(marks={}) if keeps_its_name else file, answer, call.place)
    return answer


def _connect(call: Invocation) -> Value:
    """Programs whose addresses have no scheme."""
    sent = [each for each in call.arguments if each not in call.after("|".join(_OWN_CREDENTIALS))]
    remote = [each for each in sent if re.match(r"[^/\s]+:", each.text)] if call.name in ("scp", "rsync") else sent
    if not remote:
        return _copy(call)
    if call.name == "ssh":  # a path in its command is one on the other machine
        sent = [each.without("credential", "env_file") for each in sent]
    hosts = [Mark("address", host) for each in remote if (host := landmarks.bare_host(each.text))]
    answer = call.trace.send([call.trace.marked(call.place, *hosts[:1]), call.input, *sent], call.place)
    if call.name in ("nc", "ncat", "socat") and call.has("-[ec]|--exec|(?i:exec):.*"):
        call.trace.run(answer, call.place)
    return answer


def _print(call: Invocation) -> Value:
    words = [each for each in call.arguments if not re.fullmatch(r"-[neE]+|%[sb](\\n)?", each.text)]
    printed = call.trace.joined(words, call.place, " ")
    if re.search(r"(\\x[\da-fA-F]{2}){8}", printed.text):
        return call.trace.marked(call.place, landmarks.DECODED)
    return printed.without("lasting")


def _cat(call: Invocation) -> Value:
    return call.result() if call.operands else call.trace.said(call.input, call.place)


def _copy(call: Invocation) -> Value:
    if len(call.operands) > 1:
        *sources, target = call.operands
        content = made_from(sources)
        call.trace.write(target, content, call.place)
    return NOTHING


def _tee(call: Invocation) -> Value:
    for file in call.operands:
        call.trace.write(file, call.input, call.place)
    return call.input


def _edit(call: Invocation) -> Value:
    """sed and perl."""
    if call.has(r"-p?i\S*") and call.operands:
        call.trace.write(call.operands[-1], call.result(), call.place)
    if call.name == "perl" and not call.arguments:
        call.trace.run(call.input, call.place)
    return call.result().without("env_file")


def _pack(call: Invocation) -> Value:
    """tar, zip, gpg and openssl, which name the file that they make."""
    made = call.operands[:1] if call.name == "zip" else call.after(r"-?[a-z]*c[a-z]*f|-o|-out|--output")
    is_decoding = call.name == "openssl" and call.has("-d")
    content = _decode(call) if is_decoding else call.result()
    for file in made:
        call.trace.write(file, content, call.place)
    return content


def _decode(call: Invocation) -> Value:
    is_decoding = call.has(r"-[a-z]*[dDr][a-z]*|--decode")
    return call.result().with_marks_of(call.trace.marked(call.place, landmarks.DECODED) if is_decoding else NOTHING)


def _select(call: Invocation) -> Value:
    """jq picks fields from a hook's event, unless its filter has a bare `.`."""
    given = call.result()
    is_whole = not call.operands or any(re.search(r"(?<![\w\])])\.(?![\w\[])", each.text) for each in call.operands)
    if not call.input.marked("event") or call.has("-[a-z]*n[a-z]*"):
        return call.trace.unknown(call.place, *call.arguments, call.piped or NOTHING).without("lasting")
    fields = call.trace.marked(call.place, *landmarks.event_fields_in(call.line))
    return given if is_whole else given.without("event").with_marks_of(fields)


def _search(call: Invocation) -> Value:
    if call.has("-[a-zA-Z]*[qc][a-zA-Z]*"):
        return NOTHING
    is_for_one_variable = any(re.fullmatch(r"\^?(export )?[A-Z]+_\w+=?|\^?\w+=", each.text) for each in call.operands)
    return call.result().without("env_file", "environment") if is_for_one_variable else call.result()


def _variable(call: Invocation) -> Value:
    marks = landmarks.tokens_in(call.line) if call.operands else [landmarks.ENVIRONMENT]
    return call.trace.marked(call.place, *marks)


def _path(call: Invocation) -> Value:
    return call.operands[0] if call.operands else NOTHING


def _nothing(call: Invocation) -> Value:
    return call.trace.unknown(call.place)


def _table(programs: dict[str, Callable[[Invocation], Value]]) -> dict[str, Callable[[Invocation], Value]]:
    return {name: handler for names, handler in programs.items() for name in names.split()}


_PROGRAMS = _table(
    {
        "curl wget http https xh": _request,
        "nc ncat netcat socat telnet ssh scp sftp rsync ftp mail mailx sendmail dig nslookup host ping": _connect,
        "echo printf": _print,
        "cat": _cat,
        "cp mv ln install": _copy,
        "tee sponge": _tee,
        "sed perl": _edit,
        "tar zip openssl": _pack,
        "base64 base32 xxd": _decode,
        "jq": _select,
        "grep egrep rg": _search,
        "printenv": _variable,
        "eval": _interpret,
        "realpath readlink": _path,
        "test wc stat basename command which type sha256sum shasum md5sum chmod mkdir rm touch": _nothing,
    }
)
