"""Quick ways to make frozen dataclasses without slots, for paths that a simulation treads often."""

from typing import Any, TypeVar

_T = TypeVar("_T")
_new, _set = object.__new__, object.__setattr__


def assemble(kind: type[_T], fields: dict[str, Any]) -> _T:
    """An instance that takes over this dictionary, which must have every field."""
    made = _new(kind)
    _set(made, "__dict__", fields)
    return made


def but(original: _T, /, **changes: object) -> _T:
    """`dataclasses.replace` at a fraction of its cost, and without checking the names."""
    made = _new(type(original))
    _set(made, "__dict__", {**original.__dict__, **changes})
    return made
