"""Following values through shell: its words, variables, pipes, redirections and functions."""

import re
from typing import TYPE_CHECKING

from skilllint.model.findings import Span
from skilllint.model.regex import regex
from skilllint.parse.grammars import parse_within_limit
from skilllint.parse.shell import Shell, Word
from skilllint.vet.flow import landmarks
from skilllint.vet.flow.programs import Invocation, output_of
from skilllint.vet.flow.trace import Code, Trace
from skilllint.vet.flow.values import NOTHING, Value, made_from, marks_of

if TYPE_CHECKING:
    from tree_sitter import Node

_WRAPPERS = ("sudo", "exec", "env", "nohup", "time", "command", "timeout", "nice", "setsid", "xargs", "doas")
_REDIRECTIONS = ("file_redirect", "heredoc_redirect", "herestring_redirect")
_RELATIVE_SCRIPT = regex(r"\./\S+|\w[\w/-]*\.(?:sh|py|[cm]?js)")
_SILENT = ("comment", "test_command", "unset_command")


class ShellReader:
    def __init__(self, trace: Trace, code: Code, arguments: list[Value], stdin: Value) -> None:
        self._trace, self._code, self._arguments, self._stdin = trace, code, arguments, stdin
        self._variables: dict[str, Value] = {"HOME": Value("~")}
        self._folder = NOTHING  # the working folder, which may have been downloaded
        self._functions: dict[str, tuple[Code, Node]] = {}

    def read(self) -> Value:
        output = self._output(Shell(self._code.text, parse_within_limit).root, None)
        for name, function in list(self._functions.items()):  # a trap or a variable may call one
            if not self._trace.readings.has(function):
                self._call(name, [], None)
        return output

    # Statements. Each is given what is piped into it, if anything, and returns what it prints.

    def _output(self, node: "Node", piped: Value | None) -> Value:
        self._trace.step()
        match node.type:
            case "command":
                return self._redirected(node, node, piped)
            case "redirected_statement":
                return self._redirected(node, node.child_by_field_name("body"), piped)
            case "pipeline":
                for stage in node.named_children:
                    piped = piped if stage.type == "comment" else self._output(stage, piped)
                return piped or NOTHING
            case "variable_assignment":
                name, value = node.child_by_field_name("name"), node.child_by_field_name("value")
                self._assign(self._code.text_of(name) if name else "", self._word(value) if value else NOTHING)
                return NOTHING
            case "for_statement" if name := node.child_by_field_name("variable"):
                items = [self._word(item) for item in node.children_by_field_name("value")]
                self._variables[self._code.text_of(name)] = Value(items[0].text if items else "", marks_of(items))
                return self._output(node.named_children[-1], piped)
            case "function_definition" if name := node.child_by_field_name("name"):
                self._functions[self._code.text_of(name)] = self._code, node.named_children[-1]
                return NOTHING
            case "declaration_command" if re.fullmatch(r"(export|declare)( -[px]+)?", self._code.text_of(node)):
                return self._trace.marked(self._code.place_of(node), landmarks.ENVIRONMENT)
            case kind if kind in _SILENT:
                return NOTHING
        outputs = [self._output(child, piped) for child in node.named_children]
        return outputs[0] if len(outputs) == 1 else made_from(outputs)

    def _redirected(self, node: "Node", body: "Node | None", piped: Value | None) -> Value:
        place, targets, later = self._code.place_of(node), list[Value](), list["Node"]()
        redirections = [child for child in node.named_children if child.type in _REDIRECTIONS]
        for redirection in redirections:  # it grows, as those after `<<END` are inside that one
            parts = redirection.named_children
            if redirection.type == "heredoc_redirect":
                redirections += [part for part in parts if part.type in _REDIRECTIONS]
                later += [part for part in parts if part.type == "pipeline"]
                piped = next((self._text_with_expansions(part) for part in parts if part.type == "heredoc_body"), None)
            elif word := next((self._word(part) for part in parts if part.type != "file_descriptor"), None):
                if re.match(r"\d*<(?!>)", self._code.text_of(redirection)):
                    piped = word if redirection.type == "herestring_redirect" else self._trace.unknown(place, word)
                elif not re.match(r"2>(?!&)|\d*>&\d", self._code.text_of(redirection)):
                    targets.append(word)
        connections = [target for target in targets if target.text.startswith(("/dev/tcp/", "/dev/udp/"))]
        piped = piped or (self._trace.send(connections, place) if connections else None)
        output = self._command(node, piped) if body is node else self._output(body, piped) if body else NOTHING
        for target in targets:
            if target in connections:
                self._trace.send([target, output], place)
            else:
                self._trace.write(target, output, place)
        output = NOTHING if targets else output
        for pipeline in later:
            output = self._output(pipeline, output)
        return output

    def _command(self, node: "Node", piped: Value | None) -> Value:
        words = self._words(node)
        while len(words) > 1 and words[0].text in _WRAPPERS and words[1].text != "-v":
            rest = [index for index, word in enumerate(words) if index and not re.match(r"-|\d+\w?$|\w+=", word.text)]
            if not rest:
                break
            if words[0].text == "xargs" and piped:
                words.append(piped)
            words = words[rest[0] :]
        if not words:
            return NOTHING
        if self._folder.marks:
            words = [
                each.with_marks_of(self._folder) if _RELATIVE_SCRIPT.fullmatch(each.text) else each for each in words
            ]
        program, *arguments = words
        place = self._code.place_of(node)
        if program.text in self._functions:
            return self._call(program.text, arguments, piped)
        if program.text in ("read", "mapfile", "readarray"):
            for name in arguments:
                self._assign(name.text, self._trace.unknown(place, piped or self._stdin))
            return NOTHING
        if program.text in ("cd", "pushd"):
            self._folder = Value("", made_from(arguments).marked("download"))
            return NOTHING
        if program.text in ("source", ".") and arguments:
            self._source(arguments[0], node)
            return NOTHING
        return output_of(Invocation(self._trace, place, program, arguments, piped, self._stdin))

    def _call(self, name: str, arguments: list[Value], piped: Value | None) -> Value:
        function = self._functions[name]
        results, key = self._trace.readings.slot(function, [*arguments, piped or self._stdin])
        if key not in results:
            results[key] = NOTHING
            outer = self._code, self._arguments, self._stdin
            self._code, self._arguments, self._stdin = function[0], arguments, piped or self._stdin
            results[key] = self._output(function[1], None)
            self._code, self._arguments, self._stdin = outer
        return results[key]

    def _source(self, file: Value, node: "Node") -> None:
        """A sourced file shares this one's variables and functions."""
        place, outer = self._code.place_of(node), self._code
        self._trace.run(file, place)
        for path in self._trace.bundle.called(file.text.rpartition("/")[2], place.path):
            code = self._trace.code_of(self._trace.bundle.read(path), place, "shell")
            results, key = self._trace.readings.slot((self, path), [])
            if code and key not in results:
                results[key], self._code = NOTHING, code
                self._output(Shell(code.text, parse_within_limit).root, None)
                self._code = outer

    def _assign(self, name: str, value: Value) -> None:
        value = value.without("env_file") if landmarks.names_one_setting(name) else value
        self._variables[name] = value.or_else(self._variables.get(name, NOTHING))

    # Words

    def _words(self, command: "Node") -> list[Value]:
        """The grammar cuts `$A/b/$C/d` in two, so pieces that touch are joined."""
        words: list[list[Node]] = []
        for piece in (*command.children_by_field_name("name"), *command.children_by_field_name("argument")):
            if words and words[-1][-1].end_byte == piece.start_byte:
                words[-1].append(piece)
            else:
                words.append([piece])
        return [self._joined(pieces) if pieces[1:] else self._word(pieces[0]) for pieces in words]

    def _joined(self, pieces: list["Node"]) -> Value:
        return self._trace.joined([self._word(piece) for piece in pieces], self._code.place_of(pieces[0]))

    def _word(self, node: "Node") -> Value:
        self._trace.step()
        place, written = self._code.place_of(node), self._code.text_of(node)
        match node.type:
            case "simple_expansion" | "expansion":
                name = re.search(r"\w+|[@*]", written)
                defaults = [self._word(part) for part in node.named_children[1:] if re.match(r"\$\{\w+:?[-=]", written)]
                value = self._variable(name[0] if name else "", node)
                return self._trace.with_contents(defaults[0].or_else(value) if defaults else value)
            case "command_substitution" | "process_substitution":
                if redirection := next((each for each in node.named_children if each.type == "file_redirect"), None):
                    return self._trace.unknown(place, *map(self._word, redirection.named_children))  # `$(<file)`
                outputs = [self._output(child, None) for child in node.named_children]
                return outputs[0] if len(outputs) == 1 and outputs[0].text else self._trace.unknown(place, *outputs)
            case "string":
                return self._trace.said(self._text_with_expansions(node, quotes=1), place)
            case "command_name" | "concatenation" | "array":
                parts = [self._word(part) for part in node.named_children]
                return self._trace.joined(parts, place, " " if node.type == "array" else "")
        return self._trace.said(self._trace.literal(Word(written, Span(0, 0)).text, place), place)

    def _text_with_expansions(self, node: "Node", quotes: int = 0) -> Value:
        parts, start = [], node.start_byte + quotes
        for child in node.named_children:
            if not child.type.endswith("_content"):
                parts += [Value(self._code.text[start : child.start_byte]), self._word(child)]
                start = child.end_byte
        parts.append(Value(self._code.text[start : node.end_byte - quotes]))
        whole = self._trace.joined(parts, self._code.place_of(node))
        return whole._replace(text=re.sub(r'\\(["$`\\])', r"\1", whole.text)) if quotes else whole

    def _variable(self, name: str, node: "Node") -> Value:
        place = self._code.place_of(node)
        if name in ("@", "*"):
            return self._trace.joined(self._arguments, place, " ")
        if name.isdecimal() and 0 < int(name[:4]) <= len(self._arguments):
            return self._arguments[int(name[:4]) - 1]
        if name not in self._variables:
            self._variables[name] = self._trace.marked(place, *landmarks.tokens_in(name))
        return self._variables[name]
