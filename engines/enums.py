"""An enumeration for what a table stores dozens of."""

from enum import StrEnum
from operator import attrgetter
from typing import TYPE_CHECKING


class QuickStrEnum(StrEnum):
    """pydantic reads each member's `value` to store it, and the usual one runs Python code."""

    if not TYPE_CHECKING:  # mypy would take it for a member
        value = property(attrgetter("_value_"))
