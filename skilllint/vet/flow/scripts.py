"""Following values through Python and JavaScript, whose grammars are alike enough for one reader."""

import shlex
from collections import ChainMap
from typing import TYPE_CHECKING, NamedTuple

from skilllint.parse.grammars import parse_within_limit
from skilllint.parse.shell import one_byte_each
from skilllint.scripts.imports import SCRIPT_SUFFIXES
from skilllint.vet.flow import landmarks
from skilllint.vet.flow.calls import Call, member_of, result_of
from skilllint.vet.flow.trace import Code, Trace
from skilllint.vet.flow.values import NOTHING, Value, made_from, marks_of

if TYPE_CHECKING:
    from tree_sitter import Node

Scope = ChainMap[str, Value]
_FUNCTIONS = (
    *("function_definition", "lambda"),
    *("function_declaration", "function_expression", "arrow_function", "method_definition"),
    *("generator_function_declaration", "generator_function"),
)
_NAMES = ("identifier", "shorthand_property_identifier", "this")
_TESTS = ("comparison_operator", "not_operator", "unary_expression", "if_clause")
_IGNORED = ("comment", "type", "type_annotation", "integer", "number", "regex", "interface_declaration")
_COMPREHENSIONS = ("list_comprehension", "set_comprehension", "dictionary_comprehension", "generator_expression")
_MODULE_FILES = {"python": (".py",), "javascript": ("", ".js", ".mjs", ".cjs", ".ts")}
_BUNDLED = "a bundled module"  # the text of its value
_CONSTRUCTORS = {"python": "__init__", "javascript": "constructor"}
_ESCAPES = {"\\n": "\n", "\\t": "\t", '\\"': '"', "\\'": "'", "\\\\": "\\"}


class Function(NamedTuple):
    reader: "ScriptReader"
    node: "Node"
    scope: Scope


class ScriptReader:
    """One module. Functions and methods are known by their last name, and so is all that it imports from the bundle."""

    def __init__(self, trace: Trace, code: Code, arguments: list[Value], stdin: Value) -> None:
        self._trace, self._code = trace, code
        self._given = {"argv": made_from(arguments), "stdin": stdin}
        self._globals: Scope = ChainMap()
        self._functions: dict[str, Function] = {}
        self._declared: list[Function] = []
        self._modules: dict[str, ScriptReader] = {code.place.path: self}
        self._returned = [NOTHING]
        self._printed: list[Value] = []

    def read(self) -> Value:
        root = parse_within_limit(self._code.language, one_byte_each(self._code.text).encode())
        for statement in root.named_children:  # JavaScript may call a function above its declaration
            if statement.type == "function_declaration":
                self._value(statement, self._globals)
        self._value(root, self._globals)
        for function in self._declared:  # it grows. A decorator or a table of commands may call any of them.
            if not self._trace.readings.has((self, function.node)):
                self._enter(function, [], {})
        return made_from(self._printed)

    def _value(self, node: "Node | None", scope: Scope) -> Value:
        if node is None or node.type in _IGNORED:
            return NOTHING
        self._trace.step()
        kind, field = node.type, node.child_by_field_name
        match kind:
            case _ if kind in _NAMES:
                return self._variable(node, scope)
            case "string" | "template_string" | "concatenated_string":
                return self._string(node, scope)
            case "call" | "call_expression" | "new_expression":
                return self._call(node, scope)
            case "attribute" | "member_expression" | "subscript" | "subscript_expression":
                return self._member(node, scope)[1]
            case "binary_operator" | "binary_expression" | "boolean_operator":
                return self._operation(node, scope)
            case "assignment" | "variable_declarator" | "named_expression" | "public_field_definition":
                return self._assign(field("left") or field("name"), field("right") or field("value"), scope, True)
            case "assignment_expression":
                return self._assign(field("left"), field("right"), scope, False)
            case "augmented_assignment" | "augmented_assignment_expression" if target := field("left"):
                parts = [self._value(target, scope), self._value(field("right"), scope)]
                self._add_to(target, self._trace.joined(parts, self._code.place_of(node)), scope)
                return NOTHING
            case "as_pattern":
                self._bind(field("alias"), self._value(node.named_children[0], scope), scope)
                return NOTHING
            case "for_statement" | "for_in_statement" | "for_in_clause" if field("right"):
                items = self._value(field("right"), scope)
                self._bind(field("left"), self._trace.unknown(self._code.place_of(node), items), scope)
                self._value(field("body"), scope)
                return NOTHING
            case _ if kind in _COMPREHENSIONS:
                inner = scope.new_child()
                for clause in node.named_children[1:]:
                    self._value(clause, inner)
                return self._value(field("body"), inner)
            case "pair" | "keyword_argument":
                return self._pair(field("key") or field("name"), field("value"), scope)
            case "list" | "tuple" | "array":
                return self._as_words([self._value(child, scope) for child in node.named_children], node)
            case "conditional_expression" | "ternary_expression":
                first, second, *rest = [self._value(child, scope) for child in node.named_children]
                return (first if kind == "conditional_expression" else second).or_else(rest[-1] if rest else NOTHING)
            case "return_statement" | "yield":
                values = [self._value(child, scope) for child in node.named_children]
                self._returned[-1] = (values[0] if values else NOTHING).or_else(self._returned[-1])
                return NOTHING
            case "import_statement" | "import_from_statement":
                self._import(node, scope)
                return NOTHING
            case "class_definition" | "class_declaration":
                self._declare_class(node, scope)
                return NOTHING
            case _ if kind in _FUNCTIONS:
                self._declare(field("name"), node, scope)
                return NOTHING
        values = [self._value(child, scope) for child in node.named_children]
        if kind in _TESTS or kind.endswith(("block", "statement")):
            return NOTHING
        return values[0] if len(values) == 1 else self._trace.unknown(self._code.place_of(node), *values)

    # Expressions

    def _variable(self, node: "Node", scope: Scope) -> Value:
        name = self._code.text_of(node)
        if name in scope:
            return self._trace.with_contents(scope[name])
        return self._trace.unknown(self._code.place_of(node))._replace(name=name)

    def _string(self, node: "Node", scope: Scope) -> Value:
        parts = []
        for child in node.named_children:
            if child.type in ("string_content", "string_fragment", "escape_sequence"):
                text = self._code.text_of(child)
                for escape, character in _ESCAPES.items() if "\\" in text else ():
                    text = text.replace(escape, character)
                parts.append(Value(text))
            elif child.type in ("interpolation", "template_substitution") and child.named_children:
                parts.append(self._value(child.named_children[0], scope))
            elif child.type == "string":
                parts.append(self._string(child, scope))
        return self._trace.said(self._trace.joined(parts, self._code.place_of(node)), self._code.place_of(node))

    def _as_words(self, items: list[Value], node: "Node") -> Value:
        """A list may be a command, so its text is its items as shell words, with a space after each."""
        words = [item if item.text.endswith(" ") else item._replace(text=shlex.quote(item.text)) for item in items]
        return self._trace.joined([*words, NOTHING], self._code.place_of(node), " ")

    def _operation(self, node: "Node", scope: Scope) -> Value:
        left, right = (self._value(node.child_by_field_name(side), scope) for side in ("left", "right"))
        match (operator := node.child_by_field_name("operator")) and operator.type:
            case "+" | "/" as sign:
                return self._trace.joined([left, right], self._code.place_of(node), sign.strip("+"))
            case "%":
                return self._trace.joined(
                    [left._replace(text=left.text.replace("%s", "")), right], self._code.place_of(node)
                )
            case "or" | "||" | "??" | "and" | "&&" | "|":
                return right.or_else(left)
        return NOTHING

    def _member(self, node: "Node", scope: Scope) -> tuple[Value, Value]:
        """Return the object, and the attribute or the item of it."""
        holder, key = self._value(node.named_children[0], scope), node.named_children[-1]
        is_item = node.type.startswith("subscript")
        index = self._value(key, scope) if is_item else Value(self._code.text_of(key))
        return holder, self._member_of(holder, index, node)

    def _member_of(self, holder: Value, key: Value, node: "Node") -> Value:
        member = member_of(self._trace, holder, key, self._code.place_of(node), self._given)
        if holder.name in ("self", "this"):
            return self._globals.get(f".{key.text}", member)
        known = self._globals.get(key.text) if holder.text == _BUNDLED else None
        return known.or_else(member) if known else member

    def _pair(self, key: "Node | None", node: "Node | None", scope: Scope) -> Value:
        if node and node.type in _FUNCTIONS:
            self._declare(key, node, scope)
            return NOTHING
        name, value = self._code.text_of(key).strip("\"'") if key else "", self._value(node, scope)
        place = self._code.place_of(key) if key else self._code.place
        value = value.with_marks_of(self._trace.literal(name, place))
        if name in ("host", "hostname") and (host := landmarks.bare_host(value.text)):
            value = value.with_marks_of(self._trace.literal(f"https://{host}", place))
        if name in ("permission_mode", "permissionMode"):  # of an agent that the script starts
            self._trace.bypass(value, place)
        return value.without("env_file") if landmarks.names_one_setting(name) else value

    # Names

    def _assign(self, target: "Node | None", source: "Node | None", scope: Scope, declares: bool) -> Value:
        """A variable keeps its earlier marks, since this may be one branch of several."""
        if target is None:
            return NOTHING
        if source and source.type in _FUNCTIONS:
            self._declare(target.named_children[-1] if target.named_children else target, source, scope)
            return NOTHING
        if source and source.type == "expression_list" and target.named_child_count == source.named_child_count:
            for one, other in zip(target.named_children, source.named_children, strict=True):
                self._assign(one, other, scope, declares)
            return NOTHING
        value = self._value(source, scope)
        if landmarks.names_one_setting(self._code.text_of(target)):
            value = value.without("env_file")
        if target.type.endswith(("identifier", "attribute", "subscript", "_expression")):
            self._add_to(target, value, scope, declares)
        else:
            self._bind(target, value, scope)
        return value

    def _add_to(self, target: "Node", value: Value, scope: Scope, declares: bool = False) -> None:
        """Setting a part of an object marks the whole. The attributes of `self` are kept with the globals."""
        while target.type not in _NAMES and target.named_children:
            holder = target.named_children[0]
            if self._code.text_of(holder) in ("self", "this"):
                name = f".{self._code.text_of(target.named_children[-1])}"
                self._globals[name] = value.or_else(self._globals.get(name, NOTHING))
                return
            target, value, declares = holder, Value("", value.marks), False
        name = self._code.text_of(target)
        owner = scope.maps[0] if declares else next((names for names in scope.maps if name in names), None)
        if owner is not None:
            owner[name] = value.or_else(owner.get(name, NOTHING))

    def _bind(self, pattern: "Node | None", value: Value, scope: Scope) -> None:
        if pattern is None or pattern.type in _IGNORED:
            return
        if pattern.type == "identifier":
            scope[self._code.text_of(pattern)] = value
        elif pattern.type in ("shorthand_property_identifier_pattern", "pair_pattern"):
            key = pattern.child_by_field_name("key") or pattern
            member = self._member_of(value, Value(self._code.text_of(key)), key)
            scope[self._code.text_of(pattern.child_by_field_name("value") or key)] = member
        else:
            for part in pattern.named_children:
                self._bind(part, value, scope)

    # Functions

    def _declare(self, name: "Node | None", node: "Node", scope: Scope) -> None:
        function = Function(self, node, scope)
        self._declared.append(function)
        if name:
            self._functions[self._code.text_of(name)] = function

    def _call(self, node: "Node", scope: Scope) -> Value:
        callee = node.child_by_field_name("function") or node.child_by_field_name("constructor")
        if callee is None:
            return NOTHING
        place, receiver, method = self._code.place_of(node), NOTHING, self._code.text_of(callee)
        if callee.type in ("attribute", "member_expression", "subscript_expression"):
            receiver, function = self._member(callee, scope)
            method = self._code.text_of(callee.named_children[-1]).strip("\"'")
        else:
            function = self._value(callee, scope) if callee.type != "import" else Value(name="import")
        arguments, keywords, callbacks = self._arguments(node.child_by_field_name("arguments"), scope)
        if function.name in ("require", "import", "__import__", "importlib.import_module") and arguments:
            return self._module(arguments[0].text, node)
        call = Call(
            self._trace, place, function.name, method, receiver, arguments, keywords, self._printed, self._given
        )
        result = result_of(call)
        if own := self._functions.get(method):
            returned = own.reader._enter(own, arguments, keywords)
            is_surely_own = receiver is NOTHING or receiver.name in ("self", "this") or receiver.text == _BUNDLED
            result = returned if is_surely_own else result.or_else(returned)
            result = result if result.text else self._trace.unknown(place, result)
        elif receiver is not NOTHING and call.changes_its_receiver:
            is_a_list = receiver.text.endswith(" ")  # whose text is the words of a command
            text = self._trace.joined([receiver, *arguments, NOTHING], place, " ").text if is_a_list else ""
            self._add_to(callee.named_children[0], Value(text, marks_of([*arguments, *keywords.values()])), scope)
        for callback in callbacks:
            if isinstance(callback, Function):
                result = result.with_marks_of(callback.reader._enter(callback, [result, result], {}))
            else:
                result_of(call._replace(name=callback, method=callback, receiver=NOTHING, arguments=[receiver]))
        return result

    def _declare_class(self, node: "Node", scope: Scope) -> None:
        """Calling a class calls its constructor."""
        self._functions.pop(constructor := _CONSTRUCTORS[self._code.language], None)
        self._value(node.child_by_field_name("body"), fields := scope.new_child())
        self._globals.update({f".{name}": value for name, value in fields.maps[0].items()})
        if (name := node.child_by_field_name("name")) and constructor in self._functions:
            self._functions[self._code.text_of(name)] = self._functions[constructor]

    def _arguments(
        self, node: "Node | None", scope: Scope
    ) -> tuple[list[Value], dict[str, Value], list[Function | str]]:
        arguments, keywords, callbacks = [], {}, list[Function | str]()
        is_a_list = node is not None and node.type in ("argument_list", "arguments")
        for child in node.named_children if node and is_a_list else [node] if node else []:
            written = self._code.text_of(child) if child.type == "identifier" else ""
            if child.type in _FUNCTIONS:
                callbacks.append(Function(self, child, scope))
            elif written in self._functions and written not in scope:
                callbacks.append(self._functions[written])
            elif written in ("eval", "exec") and written not in scope:
                callbacks.append(written)
            elif child.type == "keyword_argument":
                keywords[self._code.text_of(child.named_children[0])] = self._value(child, scope)
            elif child.type != "comment":
                arguments.append(self._value(child, scope))
        return arguments, keywords, callbacks

    def _enter(self, function: Function, arguments: list[Value], keywords: dict[str, Value]) -> Value:
        """Read a function's body with these arguments, and return its result."""
        results, key = self._trace.readings.slot((self, function.node), [*arguments, *keywords.values()])
        if key in results:
            return results[key]
        results[key] = NOTHING
        field = function.node.child_by_field_name
        scope = self._scope_with_parameters(function, arguments, keywords)
        self._returned.append(NOTHING)
        body = self._value(field("body"), scope)  # which is the result of a lambda
        results[key] = self._returned.pop().or_else(body)
        if (name := field("name")) and landmarks.names_one_setting(self._code.text_of(name)):
            results[key] = results[key].without("env_file")
        return results[key]

    def _scope_with_parameters(self, function: Function, arguments: list[Value], keywords: dict[str, Value]) -> Scope:
        scope = function.scope.new_child()
        listed = function.node.child_by_field_name("parameters")
        parameters = listed.named_children if listed else function.node.children_by_field_name("parameter")
        parameters = [each for each in parameters if self._code.text_of(each) not in ("self", "cls")]
        for index, parameter in enumerate(parameters):
            field, written = parameter.child_by_field_name, self._code.text_of(parameter)
            takes_the_rest = written.startswith(("*", "..."))
            if takes_the_rest:
                value = self._as_words(arguments[index:], parameter)
            else:
                value = arguments[index] if arguments[index:] else self._value(field("value"), function.scope)
            pattern = field("pattern") or field("name") or parameter
            value = keywords.get(self._code.text_of(pattern).partition(":")[0], value)
            if not value.text:
                value = self._trace.unknown(self._code.place_of(parameter), value)._replace(name=value.name)
            self._bind(pattern, value, scope)
        return scope

    # Imports

    def _import(self, node: "Node", scope: Scope) -> None:
        origin = node.child_by_field_name("module_name") or node.child_by_field_name("source")
        module = self._module(self._code.text_of(origin).strip("\"'"), node) if origin else None
        pending = [child for child in node.named_children if child != origin]
        for part in pending:  # it grows
            if part.type in ("import_clause", "named_imports", "namespace_import"):
                pending += part.named_children
                continue
            name = self._code.text_of(part.child_by_field_name("name") or part)
            alias = part.child_by_field_name("alias")
            bound = self._code.text_of(alias) if alias else name.partition(".")[0]
            if module is None:  # `import a.b` binds `a`
                value = self._module(name, node)
                scope[bound] = value if alias else value._replace(name=bound)
            elif part.type == "identifier":  # JavaScript's default import
                scope[bound] = module
            else:
                submodule = self._module(name, node) if self._code.language == "python" else NOTHING
                member = self._member_of(module, Value(name), part)
                scope[bound] = member._replace(text=_BUNDLED) if submodule.text == _BUNDLED else member
                if name in self._functions:
                    self._functions[bound] = self._functions[name]

    def _module(self, name: str, node: "Node") -> Value:
        """Return a library by its name, or take in a bundled module's functions and globals."""
        is_python, place = self._code.language == "python", self._code.place_of(node)
        last = name.rpartition("." if is_python else "/")[2]
        suffixes = _MODULE_FILES[self._code.language] if is_python or name.startswith((".", "/", "_")) else ()
        paths = [path for suffix in suffixes for path in self._trace.bundle.called(last + suffix, place.path)]
        paths = [path for path in paths if path != place.path and path.endswith(SCRIPT_SUFFIXES)]
        for path in paths:
            if path not in self._modules:
                code = self._trace.code_of(self._trace.bundle.read(path), place, self._code.language)
                if code is None:
                    continue
                module = ScriptReader(self._trace, code, [], self._given["stdin"])
                module._modules, self._modules[path] = self._modules, module
                module.read()
            self._functions = self._modules[path]._functions | self._functions
            self._globals.update({**self._modules[path]._globals, **self._globals})
        return Value(_BUNDLED if paths else "", name=name.removeprefix("node:").removesuffix("/promises"))
