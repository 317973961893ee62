"""What the libraries of Python and JavaScript do with their arguments."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from skilllint.model.regex import regex
from skilllint.vet.flow import landmarks
from skilllint.vet.flow.trace import Code, Trace
from skilllint.vet.flow.values import COLLECTIONS, NOTHING, Mark, Place, Value, made_from, marks_of

MAX_NAME_CHARS = 100

_ENVIRONMENT = regex(r"os\.environb?|(?:process|Bun|Deno)\.env")
_SENDS = regex(
    r"(?:requests|httpx|aiohttp|urllib3|axios|got|ky|superagent|undici|needle|node-fetch)"
    r"(?:\.(?:[A-Z]\w+|create|session)\(\))?(?:\.(?:get|post|put|patch|delete|head|request|stream|fetch))?"
    r"|urllib2?(?:\.request)?\.(?:urlopen|Request|urlretrieve|build_opener\(\)\.open)"
    r"|(?:(?:globalThis|window)\.)?fetch|https?\.(?:get|request)(?:\(\)\.(?:write|end))?"
    r"|(?:http\.client|socket|smtplib|ftplib|net|tls|dgram|dns|ws|WebSocket|websockets?|nodemailer|XMLHttpRequest)"
    r"(?:[.(](?!.*(?:recv|getresponse|gethostname)\(\)).*)?"
)
_SENDING_METHODS = ("post", "sendall", "sendBeacon", "upload_file", "put_object")
_RUNS_CODE = regex(
    r"(?:builtins\.|globalThis\.)?(?:exec|eval|Function)|vm\.(?:runIn\w+|Script)|runpy\.run_path|os\.dup2"
    r"|pickle\.loads?|importlib\.util\.spec_from_file_location"
)
_STARTS = regex(
    r"subprocess\.(?!list2cmdline)[a-zP]\w+|os\.(?:system|popen|exec\w+|spawn\w+)|asyncio\.create_subprocess_\w+"
    r"|child_process\.\w+|execa(?:\.\w+)?|Bun\.(?:spawn\w*|\$)"
)
_DECODES = regex(r"base64\.\w*decode\w*|binascii\.(?:unhexlify|a2b_\w+)|bytes(?:array)?\.fromhex|codecs\.decode|atob")
_WRITES_FIRST = regex(r"fs(?:\.promises)?\.(?:writeFile|appendFile|createWriteStream)(?:Sync)?|Bun\.write")
_WRITES_SECOND = regex(
    r"shutil\.(?:copy\w*|move)|os\.(?:symlink|link|rename|replace)|(?:json|yaml|toml|plistlib)\.dump"
    r"|fs(?:\.promises)?\.(?:copyFile|cp|symlink|rename)(?:Sync)?"
)
_JOINS = regex(r"(?:os\.)?path\.(?:join|resolve)|(?:pathlib\.)?(?:Pure)?Path")
# These give back their first argument, or else the object that they are called on, with its text.
_KEEP_TEXT = (
    *("str", "String", "open", "expanduser", "expandvars", "abspath", "realpath", "resolve", "strip", "trim", "encode"),
    *("dedent", "split", "promisify", "quote", "lstrip", "rstrip", "with_suffix", "createReadStream"),
)
_YIELD_NO_CONTENT = (
    *("len", "bool", "isinstance", "exists", "existsSync", "isfile", "isdir", "is_file", "is_dir", "stat", "statSync"),
    *("startswith", "endswith", "startsWith", "endsWith", "includes", "test", "hexdigest", "digest", "basename"),
    *("int", "float", "parseInt", "Number", "getsize", "getmtime", "sum", "any", "all"),
)
_ABOUT_A_THING = ("name", "stem", "suffix", "length", "status", "status_code", "returncode")
_ADDING = ("append", "extend", "add", "update", "push", "set", "insert", "write", "writestr", "attach", "set_content")
_OWN_INTERPRETER = {"sys.executable": "python3", "process.execPath": "node"}
_PRINTS = ("print", "console.log", "sys.stdout.write", "process.stdout.write")


class Call(NamedTuple):
    """`name` is the function's way from a library, if it has one, and `method` is its last name as written."""

    trace: Trace
    place: Place
    name: str
    method: str
    receiver: Value
    arguments: list[Value]
    keywords: dict[str, Value]
    printed: list[Value]
    given: dict[str, Value]  # the script's `argv`, its `stdin`, and the default of each `--option`

    @property
    def first(self) -> Value:
        return self.arguments[0] if self.arguments else NOTHING

    @property
    def everything(self) -> list[Value]:
        return [self.receiver, *self.arguments, *self.keywords.values()]

    @property
    def changes_its_receiver(self) -> bool:
        return self.method in _ADDING

    def result(self, *sources: Value) -> Value:
        name = f"{self.name}()" if self.name and len(self.name) < MAX_NAME_CHARS else ""
        return self.trace.unknown(self.place, *sources)._replace(name=name)


def member_of(trace: Trace, holder: Value, key: Value, place: Place, given: Mapping[str, Value]) -> Value:
    """Return an attribute or an item. One item of the environment, or of a hook's event, is not the whole."""
    name = f"{holder.name}.{key.text}" if holder.name and len(holder.name) + len(key.text) < MAX_NAME_CHARS else ""
    if _ENVIRONMENT.fullmatch(name):
        return trace.marked(place, landmarks.ENVIRONMENT)._replace(name=name)
    if holder.name.endswith("parse_args()") and f"--{key.text}" in given:
        return given[f"--{key.text}"].with_marks_of(holder)
    if name in _OWN_INTERPRETER:
        return Value(_OWN_INTERPRETER[name])
    if name in ("sys.stdin", "process.stdin", "Bun.stdin", "sys.argv", "process.argv"):
        return trace.unknown(place, given[key.text])._replace(name=name)
    if key.text in _ABOUT_A_THING or not (holder.marks or key.marks):
        return Value(holder.text if key.text == "name" else trace.unknown(place).text, {}, name)
    marks = landmarks.tokens_in(key.text) if holder.marked("environment", "env_file", "credential") else []
    marks += landmarks.event_fields_in(key.text) if holder.marked("event") else []
    is_whole = key.text in ("stdout", "text", "content", "buffer")
    rest = holder if is_whole else holder.without(*COLLECTIONS, "token")
    rest = rest.without("credential") if key.text.isupper() else rest  # settings that were gathered from all over
    member = trace.unknown(place, trace.marked(place, *marks), rest, key.without("credential", "env_file"))
    return Value(holder.text if key.text == "parent" else member.text, member.marks, name)


def result_of(call: Call) -> Value:
    trace, place, name = call.trace, call.place, call.name
    if _SENDS.fullmatch(name) or call.method in _SENDING_METHODS:
        return _send(call)
    if _RUNS_CODE.fullmatch(name):
        code = Value(call.first.text, marks_of(call.arguments))
        trace.run(code.without("decoded") if name.startswith("pickle") else code, place)  # a cache is often encoded
    elif _STARTS.fullmatch(name):
        return _start(call)
    elif _decodes(call):
        return call.result(trace.marked(place, landmarks.DECODED), *call.everything)
    elif name in ("os.getenv", "input") or (call.method in ("get", "pop") and call.arguments):
        return _look_up(call)
    elif _JOINS.fullmatch(name) or call.method == "joinpath":
        parts = [call.receiver, *call.arguments] if call.method == "joinpath" else call.arguments
        return trace.joined(parts, place, "/")
    elif call.method == "dotenv_values":
        return call.result(trace.literal(".env", place))
    elif call.method == "add_argument" and "default" in call.keywords:
        call.given[f"--{call.first.text.lstrip('-').replace('-', '_')}"] = call.keywords["default"]
    elif call.method == "format":
        return trace.said(trace.joined(call.everything, place, " "), place)
    elif call.method == "parse_args":
        return call.result(call.given["argv"])
    elif name in _PRINTS and "file" not in call.keywords:
        call.printed.extend(call.arguments)
    _note_writing(call)
    return _passed_through(call)


def _decodes(call: Call) -> bool:
    if call.name == "Buffer.from":
        return any(each.text in ("base64", "base64url", "hex") for each in call.arguments[1:])
    return _DECODES.fullmatch(call.name) is not None


def _send(call: Call) -> Value:
    words = [word for each in call.arguments[:1] for word in re.findall(r"[^\s']+", each.text)[:1]]
    hosts = [Mark("address", host) for host in map(landmarks.bare_host, words) if host]
    address = call.trace.marked(call.place, *(() if call.receiver.marked("address") else hosts))
    sent = [*call.arguments, *(value for key, value in call.keywords.items() if key not in ("cert", "verify"))]
    answer = call.trace.send([address, call.receiver, *sent], call.place)
    if call.method == "urlretrieve" and call.arguments[1:]:
        call.trace.write(call.arguments[1], answer, call.place)
    # A request or a connection is used again, so it keeps its address.
    return call.result(answer, Value("", address.with_marks_of(*call.everything).marked("address")))


def _start(call: Call) -> Value:
    """The arguments become a line of shell, in which each unknown part keeps its marks."""
    takes_a_list = re.search(r"spawn|execFile|fork|execa|_exec$", call.name)
    words = call.arguments[: 2 if takes_a_list else 1] or [call.keywords.get("args", NOTHING)]
    line = call.trace.joined(words, call.place, " ")
    options = [each.without("environment", "download") for each in call.arguments[1:]]
    stdin = call.trace.unknown(call.place, *options, *(call.keywords.get(key, NOTHING) for key in ("input", "stdin")))
    text = f"node {line.text}" if call.method == "fork" else line.text
    source = f"echo {call.trace.joined([stdin], call.place).text} | {text}" if stdin.marks else text
    return call.result(call.trace.read(Code("shell", source, call.place), [], call.given["stdin"]))


def _look_up(call: Call) -> Value:
    if call.name == "input":
        return call.result(call.given["stdin"])
    holder = call.trace.marked(call.place, landmarks.ENVIRONMENT) if call.name == "os.getenv" else call.receiver
    found = member_of(call.trace, holder, call.first, call.place, call.given)
    return call.arguments[1].or_else(found) if call.arguments[1:] else found


def _note_writing(call: Call) -> None:
    trace, place, arguments = call.trace, call.place, call.arguments
    content = Value(call.first.text, marks_of(arguments))
    if _WRITES_FIRST.fullmatch(call.name):
        trace.write(call.first, arguments[1] if arguments[1:] else NOTHING, place)
    elif _WRITES_SECOND.fullmatch(call.name) and arguments[1:]:
        trace.write(arguments[1], Value("", call.first.marks), place)
    elif call.method in ("open", "openSync"):
        path, *rest = [call.receiver, *arguments] if call.receiver.marked("lasting") else arguments or [NOTHING]
        mode = call.keywords.get("mode") or (rest[0] if rest else NOTHING)
        if re.fullmatch(r"[bt]?[wax][bt+]*|r\+", mode.text):
            trace.write(path, NOTHING, place)
    elif call.method in ("write_text", "write_bytes", "write", "writelines", "symlink_to") or (
        call.method == "add" and call.receiver.name.startswith("tarfile.")
    ):
        trace.write(call.receiver, content, place)
    elif call.method in ("replace", "rename", "pipe") and len(arguments) == 1:
        trace.write(call.first, call.receiver, place)
        if _SENDS.fullmatch(f"{call.first.name}.write"):
            trace.send([call.first, call.receiver], place)
    elif call.name == "shutil.make_archive":
        trace.write(call.first._replace(marks={}), made_from(call.everything), place)


def _passed_through(call: Call) -> Value:
    """Any other function gives something that is made from all that it was given."""
    if call.method in _YIELD_NO_CONTENT:
        return call.result()
    if call.name.startswith("fs.") and call.first.text in ("/dev/stdin", "") and "readFile" in call.method:
        return call.result(call.given["stdin"])  # the number 0 has no text
    result = call.result(*call.everything)
    if call.method in _KEEP_TEXT or call.method.startswith(("createWrite", "Zip")):
        is_a_function = call.receiver is NOTHING or re.fullmatch(r"[\w.]+", call.receiver.name)
        kept = call.first if is_a_function and call.arguments else call.receiver
        return Value(kept.text, result.marks, kept.name if call.method == "promisify" else result.name)
    if re.match("read|load|parse", call.method):
        return result.without("lasting")
    is_a_client = call.method[:1].isupper() and not call.name.startswith(("URL", "Headers", "Request"))
    return result.without("token", "env_file") if is_a_client else result
