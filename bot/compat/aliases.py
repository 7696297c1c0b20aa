"""Gives one module the old names that `old_names` lists for it. Each is looked up when used."""

import inspect
from collections.abc import Callable, Mapping
from functools import partial, wraps
from importlib import import_module
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from bot.compat import moved_fields
from bot.compat.old_names import ARGUMENTS, MODULES, MOVED_FIELDS, NAMES

MODULES_WITH_ALIASES = {
    *NAMES,
    *ARGUMENTS,
    *MOVED_FIELDS,
    *(old.rpartition(".")[0] for old in MODULES),
}


def add_to(module: ModuleType) -> None:
    places = NAMES.get(module.__name__, {})
    vars(module)["__getattr__"] = partial(_module_attribute, module, places)
    for path, place in places.items():
        if "." in path:
            setattr(*_owner_and_name(module, path), _Attribute(place))
    for path, keywords in ARGUMENTS.get(module.__name__, {}).items():
        owner, name = _owner_and_name(module, path)
        setattr(owner, name, _with_old_keywords(getattr(owner, name), keywords))
    for name, (heir, fields) in MOVED_FIELDS.get(module.__name__, {}).items():
        moved_fields.keep(getattr(module, name), heir, fields)


def _owner_and_name(module: ModuleType, path: str) -> tuple[Any, str]:
    owner, _, name = path.rpartition(".")
    return getattr(module, owner) if owner else module, name


def _module_attribute(module: ModuleType, places: Mapping[str, str], name: str) -> Any:
    if name == "__all__":  # for `import *`
        return [each for each in (*vars(module), *places) if each[0] != "_" and "." not in each]
    if f"{module.__name__}.{name}" in MODULES:
        return import_module(f"{module.__name__}.{name}")
    if name not in places:
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
    return resolve_name(places[name]) if ":" in places[name] else getattr(module, places[name])


class _Attribute:
    """Of a class: another attribute under its old name, or a method or property from `shims`."""

    def __init__(self, place: str) -> None:
        self._place = place

    def __get__(self, instance: object, owner: type) -> Any:
        if ":" in self._place:
            return resolve_name(self._place).__get__(instance, owner)
        if instance is None:
            return getattr(owner, self._place, self)
        return getattr(instance, self._place)


def _with_old_keywords(function: Callable[..., Any], keywords: Mapping[str, str]) -> Any:
    @wraps(function)
    def either(*given: Any, **named: Any) -> Any:
        if not named:
            return function(*given)
        for old in keywords.keys() & named.keys():
            named[keywords[old]] = named.pop(old)
        return function(*given, **named)

    old, signature = {new: old for old, new in keywords.items()}, inspect.signature(function)
    renamed = (p.replace(name=old.get(p.name, p.name)) for p in signature.parameters.values())
    vars(either)["__signature__"] = signature.replace(parameters=[*renamed])
    return either
