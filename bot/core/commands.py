"""How a command is declared. The parser, the help and the reference all read this."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

from bot.core.wording import Text, Wording

if TYPE_CHECKING:
    from bot.core.call import Call


class Where(Enum):
    ANYWHERE = auto()
    GROUP = auto()
    PRIVATE = auto()


class Who(Enum):
    ANYONE = auto()  # even with no table
    ONLOOKER = auto()  # anyone, at a table
    INVOLVED = auto()  # a player, or anyone who counts as HOST
    PLAYER = auto()
    HOST = auto()  # the host, a group admin or an operator, seated or not
    STAFF = auto()  # a moderator, or an admin or operator without a seat
    MODERATOR = auto()  # the host if unseated, or someone appointed


class When(Enum):
    ALWAYS = auto()
    LOBBY = auto()
    PLAY = auto()


class TableKind(Enum):
    """Where one of the core's commands applies. A game's own apply at its own tables."""

    PARTY = auto()  # hidden roles
    DUEL = auto()
    ANY = auto()


class Takes(Enum):
    NOTHING = auto()
    SEATS = auto()
    WORDS = auto()  # folded, see `spelling.fold`
    TEXT = auto()  # as typed


@dataclass(frozen=True, eq=False)
class Command:
    run: Callable[["Call[Any]"], Awaitable[None]]
    chinese: str
    english: str
    aliases: tuple[str, ...] = ()
    takes: Takes = Takes.NOTHING
    where: Where = Where.ANYWHERE
    who: Who = Who.ANYONE
    when: When = When.ALWAYS
    takes_several: bool = False  # seats
    only_asks: bool = False  # changes nothing, so it can answer for several tables at once
    offered: Callable[["Call[Any]"], bool] = lambda call: True  # whether the help lists it now
    at: TableKind = TableKind.PARTY
    in_duel: Callable[["Call[Any]"], Awaitable[None]] | None = None  # run there instead
    # Whether a folded line is its words alone, or else the words that the line stands for.
    unnamed: Callable[[str], object] | None = None
    answers_questions: bool = False  # it gets them itself, and changes nothing for one

    @property
    def names(self) -> tuple[str, ...]:
        return self.chinese, self.english, *self.aliases

    @property
    def takes_questions(self) -> bool:
        """Any other command is not set off by a question."""
        return self.only_asks or self.answers_questions or self.takes is Takes.TEXT

    @property
    def usage(self) -> Text:
        """A line that would work."""
        return Text(f"usage-{self.english.replace(' ', '-')}")

    @property
    def purpose(self) -> Text:
        return Text(f"purpose-{self.english.replace(' ', '-')}")


class Refused(Exception):
    """The command changes nothing, and its sender is told why.

    It is `plausible` if it may well have been meant for this table: it would work with other
    arguments, or would have a moment ago. Someone at several tables is then asked which.
    """

    def __init__(self, reason: Wording, *, plausible: bool = False) -> None:
        super().__init__()
        self.reason = reason
        self.plausible = plausible
