"""Whose turn it is to be sent a message, where a platform allows only so many.

No wait that a player can time may depend on a secret. So secret letters never delay an open one:
they go in turns that the open queues leave, or in turns that are kept for them and pass unused
if there are none. For the same reason spare answers have a fixed share while a game is played:
if they took whatever the secrets left, their waits would count the secrets.
"""

from collections.abc import Iterable
from enum import IntEnum, auto

from bot.core.chat import Address, Kind

KEPT_AFTER = 3  # turns for replies and spare answers, after which one is kept for the background
LONG_RUN = 20  # of the games' turns, which is more than one table's phase takes
LONG_RUN_WEIGHT = 0.6  # with which each further one counts toward KEPT_AFTER
SPARE_BURST = 3  # spare turns that can be saved up
SPARE_EVERY = 8  # open turns, however much else waits
RETRY_EVERY = 8  # background turns, however many secrets wait


class Queue(IntEnum):  # a plain enum is hashed by Python code
    GAME = auto()  # what a table says in the open
    REPLY = auto()
    SPARE = auto()  # help, worlds, strangers and mirrored talk
    SECRET = auto()  # in the background: whether such a letter exists is a secret
    RETRY = auto()  # in the background


_QUEUES = {
    Kind.REPLY: Queue.REPLY,
    Kind.PROGRESS: Queue.REPLY,
    Kind.CHAT: Queue.SPARE,
    Kind.PHOTO: Queue.SPARE,
}


def open_queue(kind: str) -> Queue:
    return _QUEUES.get(Kind(kind), Queue.GAME)


class Traffic(IntEnum):
    """How busy the games with secrets are, as all can see. The value is beats to a spare turn."""

    NONE = 1
    QUIET = 2  # as in the middle of a phase that lasts hours
    BUSY = 8


class Turns:
    """Recipients rotate, so one long backlog delays the others by a message at most."""

    def __init__(self) -> None:
        # Each place is a recipient, and whether it is a reserved one, with when it was taken.
        self._queues: dict[Queue, dict[tuple[Address, bool], int]] = {queue: {} for queue in Queue}
        self._taken = 0
        self._last = Queue.GAME
        self._last_open_beat: int | None = None
        self._since_background = 0.0
        self._games_in_run = 0
        self._since_retry = 0
        self._since_spare = 0
        self._spare_used_until = 0  # a beat

    @property
    def is_empty(self) -> bool:
        return not any(self._queues.values())

    def join(self, recipient: Address, kinds: Iterable[Kind | Queue]) -> None:
        for kind in kinds:
            queue = kind if isinstance(kind, Queue) else open_queue(kind)
            self._queues[queue].setdefault((recipient, False), self._taken)

    def join_last(self, recipient: Address) -> None:
        self._queues[Queue.RETRY].setdefault((recipient, False), self._taken)

    def reserve(self, recipient: Address) -> None:
        """Give them an open turn, whether or not anything will be waiting for them."""
        self._queues[Queue.GAME].setdefault((recipient, True), self._taken)

    def leave(self, recipient: Address) -> None:
        for waiting in self._queues.values():
            waiting.pop((recipient, False), None)

    def take(self, beat: int | None = None, traffic: Traffic = Traffic.NONE) -> Address | None:
        """None if this turn passes unused. `beat` numbers the turns, where they are paced."""
        self._taken += 1
        if beat is not None and self._last_open_beat != beat - 1:
            self.begin_afresh()
        if self._since_background >= KEPT_AFTER:
            self._since_background, self._last_open_beat = 0, beat
            if (recipient := self._take_background()) or traffic is not Traffic.NONE:
                return recipient
        for queue in self._open_order(beat, traffic):
            if place := next(iter(self._queues[queue]), None):
                self._note_open_turn(queue, beat, traffic)
                del self._queues[queue][place]
                self.leave(place[0])
                return place[0]
        self.begin_afresh()
        return self._take_background()

    def begin_afresh(self) -> None:
        """After a lull, or the order of the next turns would count the replies before it."""
        self._last, self._since_background, self._games_in_run = Queue.GAME, 0, 0

    def _open_order(self, beat: int | None, traffic: Traffic) -> tuple[Queue, ...]:
        # Replies alternate with what the games say, so that neither starves the other.
        pair = (Queue.GAME, Queue.REPLY) if self._last is Queue.REPLY else (Queue.REPLY, Queue.GAME)
        if beat is not None and self._spare_used_until > beat + (SPARE_BURST - 1) * traffic:
            return pair
        return (Queue.SPARE, *pair) if self._since_spare >= SPARE_EVERY else (*pair, Queue.SPARE)

    def _note_open_turn(self, queue: Queue, beat: int | None, traffic: Traffic) -> None:
        self._last_open_beat = beat
        if queue is Queue.GAME:
            self._games_in_run += 1
            self._since_background += LONG_RUN_WEIGHT * (self._games_in_run > LONG_RUN)
        else:
            self._since_background += 1
        if queue is Queue.SPARE:
            self._since_spare = 0
            self._spare_used_until = max(self._spare_used_until, beat or 0) + traffic
        else:
            self._last = queue
            self._since_spare = self._since_spare + 1 if self._queues[Queue.SPARE] else 0

    def _take_background(self) -> Address | None:
        secret, retry, reserved = (self._queues[q] for q in (Queue.SECRET, Queue.RETRY, Queue.GAME))
        is_overdue = self._since_retry >= RETRY_EVERY - 1
        for waiting in (retry, secret) if is_overdue else (secret, retry):
            for (recipient, _), since in waiting.items():
                # Coming before their reserved turn would show that others had no secret.
                if since < reserved.get((recipient, True), since + 1):
                    self._since_retry = self._since_retry + 1 if retry and waiting is secret else 0
                    self.leave(recipient)
                    return recipient
        return None
