"""Delivers one platform's share of the outbox: in order per recipient, paced, and retried."""

import asyncio
import heapq
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from bot.core.chat import Adapter, Address, Kind, MaybeSent, Message, NotSent
from storage.outbox import Letter

FIRST_PAUSE = 5
LONGEST_PAUSE = 600
MOST_DOUBTS = 3
MOST_DOUBTS_IN_AN_OUTAGE = 8  # when nothing else gets through, a time-out is likelier a loss
ROOM_FOR_REPEAT_MARK = 60

log = logging.getLogger(__name__)


class Fate(Enum):
    DELIVERED = auto()
    REFUSED = auto()  # to be tried again
    DOUBTFUL = auto()  # to be tried again
    ABANDONED = auto()


@dataclass
class _Lane:
    letters: dict[int, Letter] = field(default_factory=dict)
    failures: int = 0
    deliveries_at_first_try: int = 0
    is_doubtful: bool = False


class Courier:
    def __init__(
        self,
        adapter: Adapter,
        now: Callable[[], float],
        report: Callable[[Fate, Sequence[Letter]], None],
        repeat_mark: Callable[[Address], str],
    ) -> None:
        self._adapter = adapter
        self._now = now
        self._report = report
        self._repeat_mark = repeat_mark
        self._room = adapter.max_length - ROOM_FOR_REPEAT_MARK
        self._lanes: dict[Address, _Lane] = {}
        self._turns: list[tuple[bool, int, Address]] = []  # a heap; stale turns are skipped
        self._sending: set[Address] = set()
        self._resting: dict[Address, float] = {}
        self._deliveries = 0
        self._is_online = False
        self._stirred = asyncio.Event()
        self._idle = asyncio.Event()

    @property
    def is_idle(self) -> bool:
        """Nothing is on its way, and nothing could be sent now."""
        return self._idle.is_set()

    async def idle(self) -> None:
        await self._idle.wait()

    def split(self, text: str) -> list[str]:
        """Pieces that fit a message, cut at line ends wherever a line allows it."""
        pieces = []
        while len(text) > self._room:
            cut = text.rfind("\n", 1, self._room + 1)
            pieces.append(text[: cut if cut > 0 else self._room])
            text = text[len(pieces[-1]) :].lstrip("\n")
        return [*pieces, text] if text else pieces

    def add(self, letter: Letter) -> None:
        self._lanes.setdefault(letter.recipient, _Lane()).letters[letter.id] = letter
        self._line_up(letter.recipient)

    def retract(self, recipient: Address, topic: str) -> None:
        if lane := self._lanes.get(recipient):
            lane.letters = {
                n: letter for n, letter in lane.letters.items() if letter.topic != topic
            }
            self._line_up(recipient)

    def set_online(self, is_online: bool) -> None:
        self._is_online = is_online
        if is_online:
            self._rouse(list(self._resting))
        self._stir()

    def heard_from(self, address: Address) -> None:
        """A sign that someone who refused messages may take them now."""
        if address in self._resting and not self._lanes[address].is_doubtful:
            self._rouse([address])

    def tick(self) -> None:
        now = self._now()
        self._rouse([recipient for recipient, until in self._resting.items() if until <= now])

    async def run(self) -> None:
        async with asyncio.TaskGroup() as sends:
            while True:
                self._stirred.clear()
                if recipient := self._next_turn():
                    self._sending.add(recipient)
                    sends.create_task(self._serve(recipient))
                    await asyncio.sleep(self._adapter.send_interval)
                else:
                    if not self._sending:
                        self._idle.set()
                    await self._stirred.wait()

    def _stir(self) -> None:
        self._idle.clear()
        self._stirred.set()

    def _rouse(self, recipients: Sequence[Address]) -> None:
        for recipient in recipients:
            del self._resting[recipient]
            self._line_up(recipient)

    def _line_up(self, recipient: Address) -> None:
        if recipient in self._sending or recipient in self._resting:
            return
        if letters := self._lanes[recipient].letters.values():
            # A lane takes the turn of its oldest letter that is not mere chat.
            is_chat, number = min((letter.kind == Kind.CHAT, letter.id) for letter in letters)
            heapq.heappush(self._turns, (is_chat, number, recipient))
            self._stir()
        else:
            del self._lanes[recipient]

    def _next_turn(self) -> Address | None:
        while self._is_online and self._turns:
            _, number, recipient = heapq.heappop(self._turns)
            lane = self._lanes.get(recipient)
            is_free = recipient not in self._sending and recipient not in self._resting
            if lane and is_free and number in lane.letters:
                return recipient
        return None

    async def _serve(self, recipient: Address) -> None:
        lane, now = self._lanes[recipient], self._now()
        expired = [letter for letter in lane.letters.values() if letter.expires_at <= now]
        self._settle(lane, Fate.ABANDONED, expired)
        if letters := self._bundle(lane):
            await self._send(recipient, lane, letters)
        self._sending.remove(recipient)
        self._line_up(recipient)
        self._stir()

    def _bundle(self, lane: _Lane) -> list[Letter]:
        """The oldest letters that fit one message. A card always starts one."""
        bundle: list[Letter] = []
        length = 0
        for letter in lane.letters.values():
            length += len(letter.text) + 2
            fits = self._adapter.joins_messages and length <= self._room
            if bundle and (not fits or letter.kind == Kind.CARD):
                break
            bundle.append(letter)
        return bundle

    async def _send(self, recipient: Address, lane: _Lane, letters: Sequence[Letter]) -> None:
        parts = [Message(Kind(letter.kind), letter.text) for letter in letters]
        if repeats := sum(letter.doubts > 0 for letter in letters):
            parts.insert(repeats, Message(Kind.NOTICE, self._repeat_mark(recipient)))
        else:
            lane.deliveries_at_first_try = self._deliveries
        try:
            await self._adapter.send(recipient, parts)
        except NotSent as error:
            log.warning("Could not send to %s: %s", recipient, error)
            self._report(Fate.REFUSED, letters)
            self._rest(recipient, lane, is_doubtful=False)
        except Exception as error:
            is_expected = isinstance(error, MaybeSent)
            log.warning("No answer to a send to %s", recipient, exc_info=not is_expected)
            self._doubt(lane, letters)
            self._rest(recipient, lane, is_doubtful=True)
        else:
            self._deliveries += 1
            self._settle(lane, Fate.DELIVERED, letters)
            if lane.failures:
                # Whatever stopped this lane may have stopped the others.
                lane.failures = 0
                self._rouse(list(self._resting))

    def _doubt(self, lane: _Lane, letters: Sequence[Letter]) -> None:
        self._report(Fate.DOUBTFUL, letters)
        doubted = [letter._replace(doubts=letter.doubts + 1) for letter in letters]
        lane.letters.update({letter.id: letter for letter in doubted if letter.id in lane.letters})
        others_arrive = self._deliveries > lane.deliveries_at_first_try
        most = MOST_DOUBTS if others_arrive else MOST_DOUBTS_IN_AN_OUTAGE
        if spent := [letter for letter in doubted if letter.doubts >= most]:
            self._settle(lane, Fate.ABANDONED, spent)
            lane.failures = 0

    def _rest(self, recipient: Address, lane: _Lane, *, is_doubtful: bool) -> None:
        pause = min(FIRST_PAUSE * 3 ** min(lane.failures, 9), LONGEST_PAUSE)
        lane.failures += 1
        lane.is_doubtful = is_doubtful
        self._resting[recipient] = self._now() + pause

    def _settle(self, lane: _Lane, fate: Fate, letters: Sequence[Letter]) -> None:
        for letter in letters:
            lane.letters.pop(letter.id, None)
        if letters:
            self._report(fate, letters)
