"""What waits for each recipient, and whose turn it is."""

from dataclasses import dataclass, field
from enum import Enum, auto

from bot.core.chat import Address, Kind
from storage.outbox import Letter


class Mode(Enum):
    """A refusal may be of the recipient or of one letter's words. The last two find out which."""

    NORMAL = auto()
    PROBING = auto()  # a harmless notice goes next
    SIFTING = auto()  # that arrived, so letters go one by one and a refused one is dropped


@dataclass
class Lane:
    letters: dict[int, Letter] = field(default_factory=dict)  # oldest first
    mode: Mode = Mode.NORMAL
    refusals: int = 0  # in a row
    deliveries_at_refusal: int = 0  # to anyone


class Queue(Enum):
    GAME = auto()
    REPLY = auto()
    SPARE = auto()  # relayed chat, and retries


_QUEUES = {Kind.REPLY: Queue.REPLY, Kind.PROGRESS: Queue.REPLY, Kind.CHAT: Queue.SPARE}


class Turns:
    """Recipients rotate, so one long backlog delays the others by a message at most.

    Replies alternate with what the games say. Neither can starve the other, and the wait for a
    reply does not count out how many players a dawn had secrets for.
    """

    def __init__(self) -> None:
        self._queues: dict[Queue, dict[Address, None]] = {queue: {} for queue in Queue}
        self._last = Queue.GAME

    def join(self, recipient: Address, kinds: set[Kind]) -> None:
        for kind in kinds:
            self._queues[_QUEUES.get(kind, Queue.GAME)].setdefault(recipient)

    def join_last(self, recipient: Address) -> None:
        self._queues[Queue.SPARE].setdefault(recipient)

    def leave(self, recipient: Address) -> None:
        for waiting in self._queues.values():
            waiting.pop(recipient, None)

    def take(self) -> Address | None:
        order = Queue.REPLY, Queue.GAME
        for queue in (*(order[::-1] if self._last is Queue.REPLY else order), Queue.SPARE):
            if recipient := next(iter(self._queues[queue]), None):
                self._last = queue
                self.leave(recipient)
                return recipient
        self._last = Queue.GAME
        return None
