"""What can be wrong with a world's content."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from pydantic_core import ErrorDetails


class Flaw(StrEnum):
    """The comments say what `Fault.detail` holds."""

    UNREADABLE = auto()  # the system's reason
    BAD_ENCODING = auto()
    BAD_TOML = auto()  # the parser's reason; with `line`
    UNKNOWN_KEY = auto()  # the key
    BAD_VALUE = auto()  # the key; with pydantic's `error`, where it found the fault
    BROKEN_REFERENCE = auto()  # the id that is not there
    WRONG_KIND = auto()  # the id of something that cannot serve where it is named
    MISPLACED = auto()  # a key that this kind of entry cannot have
    MISSING = auto()  # a key that this kind of entry must have
    UNREACHABLE = auto()
    DUPLICATE_NAME = auto()  # the name
    UNOBTAINABLE = auto()  # the item that a quest wants
    QUEST_CYCLE = auto()


@dataclass(frozen=True, slots=True)
class Fault:
    flaw: Flaw
    file: str
    entry: str = ""  # such as "items.wooden_sword"; empty if the whole file is at fault
    detail: str = ""
    line: int | None = None
    error: ErrorDetails | None = None


class BrokenContent(Exception):
    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__(*faults)
        self.faults = tuple(faults)
