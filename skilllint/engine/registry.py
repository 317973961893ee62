"""Collecting rules, commands and formats from plugins. The built-in ones are plugins too."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property, partial
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from typing import Any, NamedTuple

import pluggy

from skilllint.api import Command, Document, Format, Rule, Span, UsageError, hooks
from skilllint.engine import stores
from skilllint.engine.stores import Store
from skilllint.model import inputs
from skilllint.model.machine import Machine
from skilllint.model.tree import Tree

BUILT_IN = (
    "skilllint.commands",
    "skilllint.report",
    "skilllint.engine.notices",
    "skilllint.rules",
    "skilllint.vet",
    "skilllint.context.plugin",
    "skilllint.composed.plugin",
)
ENTRY_POINT_GROUP = hooks.PROJECT


class Failure(NamedTuple):
    plugin: str
    problem: str


class Registry:
    """A plugin that fails is recorded in `failures`, and the others go on."""

    def __init__(self, files: Iterable[str] = ()) -> None:
        self.files = tuple(files)
        self.failures: list[Failure] = []
        plugins = *_installed_plugins(), *map(_file_plugin, self.files)
        self._manager = _new_manager() if plugins else _shared_manager()
        for name, load in plugins:
            inputs.give_up()  # a plugin may read anything
            try:
                self._manager.register(load(), name)
                self._manager.check_pending()
            except (Exception, SystemExit) as error:
                if self._manager.has_plugin(name):
                    self._manager.unregister(name=name)
                self.failures.append(Failure(name, describe(error)))

    def __reduce__(self) -> tuple[type["Registry"], tuple[object, ...]]:
        return Registry, (self.files,)  # a spawned worker loads the plugins for itself

    @cached_property
    def rules(self) -> dict[str, Rule]:
        return self._collect(self._manager.hook.skilllint_rules, Rule)

    @cached_property
    def commands(self) -> dict[str, Command]:
        return self._collect(self._manager.hook.skilllint_commands, Command)

    @property
    def verbs(self) -> dict[str, Command]:
        """The commands that are on the command line."""
        return {name: command for name, command in self.commands.items() if command.summary}

    @cached_property
    def formats(self) -> dict[str, Format]:
        return self._collect(self._manager.hook.skilllint_formats, Format)

    @cached_property
    def stores(self) -> list[Store]:
        """A failure here is not passed over, since a move would then leave a store behind."""
        return [store for each in self._manager.hook.skilllint_stores() for store in each]

    def is_generated(self, document: Document, span: Span) -> bool:
        """Whether skilllint itself wrote this text, and writes it afresh after a move."""
        return any(store.wrote(document, span) for store in self.stores if store.wrote)

    def registered_files(self, tree: Tree, machine: Machine) -> dict[str, str]:
        """The file of each skill that the user has registered, by its name. Such a file may be anywhere."""
        found = (store.registered_files(tree, machine) for store in self.stores if store.registered_files)
        return {name: path for files in found for name, path in files.items()}

    def _collect(self, hook: pluggy.HookCaller, kind: type[Any]) -> dict[str, Any]:
        """Plugins are called one by one, since a hook call would stop at the first that raises."""
        collected: dict[str, Any] = {}
        for implementation in hook.get_hookimpls():
            try:
                items: Any = implementation.function()
                for item in items:
                    if not isinstance(item, kind):
                        raise TypeError(f"{hook.name} must return a list of {kind.__name__} objects")
                    if item.name in collected:
                        raise ValueError(f"the name {item.name} is taken")
                    collected[item.name] = item
            except (Exception, SystemExit) as error:
                self.failures.append(Failure(implementation.plugin_name, describe(error)))
        return collected


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"


def _new_manager() -> pluggy.PluginManager:
    manager = pluggy.PluginManager(hooks.PROJECT)
    manager.add_hookspecs(hooks)
    manager.add_hookspecs(stores)
    for name in BUILT_IN:
        manager.register(import_module(name), name)
    return manager


@cache
def _shared_manager() -> pluggy.PluginManager:
    """One serves every registry that adds nothing to it. A run makes two registries or more."""
    return _new_manager()


def _installed_plugins() -> Iterator[tuple[str, Callable[[], object]]]:
    # importlib.metadata is slow to import, so first see if there is any need.
    if any(_announces_plugin(folder) for folder in sys.path if os.path.isdir(folder)):
        from importlib.metadata import entry_points

        for entry_point in entry_points(group=ENTRY_POINT_GROUP):
            yield entry_point.name, entry_point.load


def _announces_plugin(folder: str) -> bool:
    for name in os.listdir(folder):
        if name.endswith("-info") and os.path.exists(path := f"{folder}/{name}/entry_points.txt"):
            with open(path, "rb") as file:
                if f"[{ENTRY_POINT_GROUP}]".encode() in file.read():
                    return True
    return False


def _file_plugin(path: str) -> tuple[str, Callable[[], object]]:
    if not os.path.isfile(path):
        raise UsageError(f"The plugin file {path} does not exist.")
    return path, partial(_import_file, path)


def _import_file(path: str) -> object:
    loader = SourceFileLoader(f"skilllint_plugin_{os.path.basename(path).removesuffix('.py')}", path)
    spec = spec_from_loader(loader.name, loader)
    assert spec
    module = sys.modules[loader.name] = module_from_spec(spec)
    loader.exec_module(module)
    return module
