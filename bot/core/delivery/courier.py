"""Delivers one platform's share of the outbox: in order per recipient, paced, and retried."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from functools import partial

from bot.core.chat import (
    NO_EXTRAS,
    SWITCH,
    Adapter,
    Address,
    Closed,
    Closure,
    Diverted,
    Extras,
    Kind,
    MaybeSent,
    Message,
    NotSent,
    Reactor,
    TryLater,
)
from bot.core.delivery.lanes import COPY, Lane, Mode, Place, surplus
from bot.core.delivery.reactions import Reactions
from bot.core.delivery.switches import Switches
from bot.core.delivery.turns import Queue, Traffic, Turns, open_queue
from bot.core.text.run_log import worded
from bot.core.text.wording import Text
from storage.outbox import Letter

# Seconds before the next try, by how many have failed. After the last, a refusal's pause stays.
PAUSES_AFTER_REFUSAL = (5, 15, 45, 120, 300, *[600] * 15, 3 * 3600)
PAUSES_AFTER_DOUBT = (5, 600, 3600, 6 * 3600)
REFUSALS_PER_PROBE = 3
ROOM_FOR_REPEAT_MARK = 70
SWEEP_EVERY = 10
EARLY = 0.02  # a loop may run a timer this much before its time
GATHER = 2  # seconds for which talk waits for more; the next beat makes it about three

log = logging.getLogger(__name__)


class Fate(Enum):
    DELIVERED = auto()
    REFUSED = auto()  # to be tried again
    DOUBTFUL = auto()  # to be tried again
    DIVERTED = auto()  # from a window to its people's DMs
    ABANDONED = auto()
    POSTPONED = auto()  # never reported, since it says nothing of the recipient or the letter
    SHED = auto()  # too much waited, which says nothing of its recipient


def opened(letter: Letter) -> Message:
    table_id, phase = letter.table_id, letter.phase
    made_in = None if table_id is None or phase is None else (table_id, phase)
    return Message(Kind(letter.kind), letter.text, letter.id, made_in, _extras_of(letter))


def _extras_of(letter: Letter) -> Extras:
    return Extras.model_validate_json(letter.extras) if letter.extras else NO_EXTRAS


def _loop_time() -> float:
    return asyncio.get_running_loop().time()


class Courier:
    def __init__(
        self,
        adapter: Adapter,
        now: Callable[[], float],
        report: Callable[[Fate, Sequence[Letter]], None],
        word: Callable[[Text, Address], str],
        closed: Callable[[Address, Closure, float | None], None] = lambda *_: None,
        traffic: Callable[[], Traffic] = lambda: Traffic.NONE,
        reactor: Reactor | None = None,
    ) -> None:
        self._adapter = adapter
        self._now = now
        self._report = report
        self._word = word
        self._closed = closed
        self._traffic = traffic
        self.traits = adapter.traits
        self._room = self.traits.max_length - ROOM_FOR_REPEAT_MARK
        self._reactions = (
            Reactions(reactor, self.traits.send_interval, now, self._reacted) if reactor else None
        )
        self._lanes: dict[Address, Lane] = {}
        self._gathering: dict[tuple[Address, float], float] = {}  # by recipient and wait: until
        self._turns = Turns()
        self._switches = Switches(self.traits.send_interval)
        self._sending: set[Address] = set()
        self._resting: dict[Address, float] = {}
        self._held: set[Address] = set()
        self._shelved: dict[Address, list[tuple[float, Letter]]] = {}  # each until a time
        self._deliveries = 0
        self._ticked_at = self._swept_at = now()
        self._newest = self._newest_at_sweep = 0  # letters' ids
        self._is_online = False
        self._stirred = asyncio.Event()
        self._idle = asyncio.Event()

    @property
    def is_idle(self) -> bool:
        """Nothing is on its way, and nothing could be sent now."""
        return self._idle.is_set()

    @property
    def is_online(self) -> bool:
        return self._is_online

    @property
    def backlog(self) -> int:
        waiting = (len(lane.letters) for lane in self._lanes.values())
        return sum(waiting) + len(self._reactions or ()) + sum(map(len, self._shelved.values()))

    @property
    def refusing(self) -> set[Address]:
        """Those to whom the last try failed."""
        return {*self._resting, *self._shelved, *(self._held & self._lanes.keys())}

    @property
    def never_sent(self) -> list[Letter]:
        lanes = (lane for recipient, lane in self._lanes.items() if recipient not in self._sending)
        return [letter for lane in lanes for letter in lane.letters.values() if not letter.doubts]

    async def idle(self) -> None:
        await self._idle.wait()

    def keeps_waiting(self, recipient: Address, topic: str | None = None) -> bool:
        """Whether something for them, or on that topic, has not been handed to the platform."""
        if recipient not in self._lanes or recipient in self._sending:
            return False
        letters = self._lanes[recipient].letters.values()
        return topic is None or any(letter.topic == topic for letter in letters)

    def has_letters_for(self, recipient: Address) -> bool:
        return recipient in self._lanes

    def has_unsent(self, recipient: Address, letter_id: int) -> bool:
        return recipient in self._lanes and letter_id in self._lanes[recipient].letters

    def pictures_for(self, recipient: Address, asker: Address | None = None) -> int:
        """How many pictures, files and cards wait there, or for that asker. Each is a message."""
        lane = self._lanes.get(recipient) or Lane()
        waiting = (n for n, letter in lane.letters.items() if letter.kind in (Kind.FILE, Kind.CARD))
        return sum(asker in (None, lane.places[number].asker) for number in waiting)

    def reacts_in(self, group: Address) -> bool:
        return self._reactions is not None and self._reactions.work_in(group)

    def split(self, text: str) -> list[str]:
        """Pieces that fit a message, cut at line ends wherever a line allows it."""
        pieces = []
        while len(text) > self._room:
            cut = text.rfind("\n", 1, self._room + 1)
            pieces.append(text[: cut if cut > 0 else self._room])
            text = text[len(pieces[-1]) :].lstrip("\n")
        return [*pieces, text] if text else pieces

    def add(
        self,
        letter: Letter,
        queue: Queue | None = None,
        asker: Address | None = None,
        wait: float = 0,
    ) -> None:
        """With no `queue`, it waits in the open one for its kind.

        Where messages are paced, it may `wait` that many seconds for others to share its message.
        """
        self._newest = max(self._newest, letter.id)
        can_react = self._reactions is not None and self._is_online
        if can_react and letter.recipient not in self._held and letter.kind == Kind.REPLY:
            assert self._reactions is not None
            if message_id := _extras_of(letter).reacts_to:
                self._reactions.add(letter, message_id)
                self._idle.clear()
                return
        if letter.kind == Kind.CHAT or letter.topic == COPY:
            wait = GATHER
        due = self._gathered_at(letter.recipient, wait * min(self.traits.send_interval, 1))
        self._add_to_lane(letter, Place(queue or open_queue(letter.kind), due, asker))

    def _add_to_lane(self, letter: Letter, place: Place) -> None:
        self._lanes.setdefault(letter.recipient, Lane()).add(letter, place)
        self._line_up(letter.recipient)

    def _reacted(self, letter: Letter, is_made: bool) -> None:
        if is_made:
            self._report(Fate.DELIVERED, [letter])
        else:
            self._add_to_lane(letter, Place(Queue.REPLY))
        self._stir()

    def _gathered_at(self, recipient: Address, wait: float) -> float:
        """The wait counts from the first letter that gathers, or a stream would never leave."""

        def release() -> None:
            del self._gathering[recipient, wait]
            if recipient in self._lanes:
                self._line_up(recipient)

        if wait and (recipient, wait) not in self._gathering:
            self._gathering[recipient, wait] = _loop_time() + wait - EARLY
            asyncio.get_running_loop().call_later(wait, release)
        return self._gathering.get((recipient, wait), 0)

    def reserve(self, recipient: Address) -> None:
        """A turn for a secret that they may or may not have been sent. See `turns`."""
        self._turns.reserve(recipient)
        self._stir()

    def owe(self, recipient: Address) -> None:
        """What now waits for them answers a player or a change, so they are no stranger."""
        if lane := self._lanes.get(recipient):
            lane.is_owed = True

    def retract(self, recipient: Address, topic: str) -> None:
        if shelf := self._shelved.get(recipient):
            shelf[:] = [(until, letter) for until, letter in shelf if letter.topic != topic]
        if lane := self._lanes.get(recipient):
            for letter in [each for each in lane.letters.values() if each.topic == topic]:
                lane.remove(letter.id)
            self._line_up(recipient)

    def set_online(self, is_online: bool) -> None:
        self._is_online = is_online
        if is_online:
            self._rouse(list(self._resting))
            for switch in [each for each in self._lanes if SWITCH in each]:
                self._line_up(switch)
            if self._reactions is not None:
                self._reactions.forget_failures()  # they may have been of the connection
        self._stir()

    def heard_from(self, address: Address) -> None:
        """A sign that someone who refused messages may take them now."""
        if address in self._resting:
            self._rouse([address])

    def became_reachable(self, address: Address) -> None:
        """They have added the bot as a friend, say. Even what timed out is tried again now."""
        self._unshelve(address, for_last_try=False)
        self.heard_from(address)

    def hold(self, chat: Address) -> None:
        """Send nothing there until `release`. QQ counts sends into a mute against the account."""
        self._held.add(chat)
        self._turns.leave(chat)

    def release(self, chat: Address) -> None:
        self._held.discard(chat)
        self.became_reachable(chat)
        if chat in self._lanes:
            self._line_up(chat)

    def tick(self) -> None:
        now = self._now()
        if now < self._ticked_at:
            self._shift_pauses(now - self._ticked_at)
        self._ticked_at = now
        if abs(now - self._swept_at) >= SWEEP_EVERY:
            self._sweep(now)
        for recipient, shelf in list(self._shelved.items()):
            if all(until <= now for until, _ in shelf[:1]):
                self._unshelve(recipient, for_last_try=False)
        for recipient in [recipient for recipient, until in self._resting.items() if until <= now]:
            del self._resting[recipient]
            self._line_up(recipient, is_retry=True)

    async def run(self) -> None:
        """Turns fall on a fixed beat, or a prompt reply would show that nothing else was sent."""
        async with asyncio.TaskGroup() as sends:
            if self._reactions is not None:
                sends.create_task(self._reactions.run())
            sends.create_task(self._switches.run(partial(self._start_serving, sends)))
            while True:
                await self._wait_for_work()
                if interval := self._adapter.traits.send_interval:
                    await asyncio.sleep(-_loop_time() % interval)
                else:
                    self._turns.begin_afresh()  # paced turns find a lull by their beats
                while self._has_work():
                    beat = round(_loop_time() / interval) if interval else None
                    recipient = self._turns.take(
                        beat, self._traffic() if interval else Traffic.NONE
                    )
                    if recipient:
                        self._start_serving(sends, recipient)
                    if interval:  # unpaced sends start together, and share their writes
                        await asyncio.sleep(interval)

    def _start_serving(self, sends: asyncio.TaskGroup, recipient: Address) -> None:
        if self._is_online and self._can_be_served(recipient):
            self._sending.add(recipient)
            sends.create_task(self._serve(recipient))
        self._stirred.set()

    def _has_work(self) -> bool:
        return self._is_online and not self._turns.is_empty

    async def _wait_for_work(self) -> None:
        while not self._has_work():
            self._stirred.clear()
            if not (self._sending or self._reactions or self._switches):
                self._idle.set()
            await self._stirred.wait()

    def _can_be_served(self, recipient: Address) -> bool:
        """One whose turn was reserved may have nothing to get, or be unable to get it."""
        is_stopped = recipient in self._resting or recipient in self._held
        return recipient in self._lanes and not (is_stopped or recipient in self._sending)

    def _shift_pauses(self, by: float) -> None:
        self._resting = {recipient: until + by for recipient, until in self._resting.items()}
        for shelf in self._shelved.values():
            shelf[:] = [(until + by, letter) for until, letter in shelf]

    def _sweep(self, now: float) -> None:
        for recipient, letters in surplus(self._lanes, self._newest_at_sweep).items():
            self._settle(self._lanes[recipient], Fate.SHED, letters)
        for recipient, lane in list(self._lanes.items()):
            if recipient not in self._sending:
                self._drop_expired(lane)  # or each would use up a turn
                if not lane.letters:
                    self._line_up(recipient)
        self._swept_at, self._newest_at_sweep = now, self._newest

    def _drop_expired(self, lane: Lane) -> None:
        now = self._now()
        expired = [letter for letter in lane.letters.values() if letter.expires_at <= now]
        self._settle(lane, Fate.ABANDONED, expired)

    def _stir(self) -> None:
        self._idle.clear()
        self._stirred.set()

    def _rouse(self, recipients: Iterable[Address]) -> None:
        for recipient in recipients:
            del self._resting[recipient]
            self._line_up(recipient)

    def _line_up(self, recipient: Address, *, is_retry: bool = False) -> None:
        if recipient in self._sending:
            return
        lane = self._lanes[recipient]
        if not lane.letters:
            del self._lanes[recipient]
            self._resting.pop(recipient, None)
            self._turns.leave(recipient)
        elif recipient not in self._resting and recipient not in self._held:
            if SWITCH in recipient:
                is_lifted = any(letter.text == "off" for letter in lane.letters.values())
                self._switches.add(recipient, is_urgent=is_lifted and not is_retry)
            elif is_retry:
                self._turns.join_last(recipient)
            else:
                self._turns.join(recipient, lane.queues(_loop_time()))
            self._stir()

    async def _serve(self, recipient: Address) -> None:
        lane = self._lanes[recipient]
        self._drop_expired(lane)
        if lane.mode is Mode.PROBING:
            await self._probe(recipient, lane)
        elif letters := lane.bundle(self.traits.joins, self._room, _loop_time()):
            pieces = _extras_of(letters[0]).pieces if self.traits.takes_forwards else 1
            if pieces > 1 and len(whole := lane.whole_answer(letters[0], pieces)) > 1:
                await self._forward(recipient, lane, whole)
            else:
                await self._deliver(recipient, lane, letters)
        self._sending.remove(recipient)
        self._line_up(recipient, is_retry=lane.mode is Mode.PROBING)
        self._stir()

    async def _send(self, recipient: Address, parts: Sequence[Message]) -> Fate:
        try:
            await self._adapter.send(recipient, parts)
        except Diverted:
            return Fate.DIVERTED
        except Closed as error:
            self._closed(recipient, error.closure, error.seconds)
            return Fate.POSTPONED
        except TryLater:
            return Fate.POSTPONED
        except NotSent as error:
            log.warning(worded("log-not-sent", to=recipient, why=error))
            return Fate.REFUSED
        except Exception as error:
            is_expected = isinstance(error, MaybeSent)
            log.warning(worded("log-no-answer", to=recipient), exc_info=not is_expected)
            return Fate.DOUBTFUL
        return Fate.DELIVERED

    async def _probe(self, recipient: Address, lane: Lane) -> None:
        notice = Message(Kind.NOTICE, self._word(Text("message-refused"), recipient))
        if await self._send(recipient, [notice]) is Fate.DELIVERED:
            lane.mode = Mode.SIFTING
        else:
            lane.mode = Mode.NORMAL
            self._rest(recipient, lane)

    async def _forward(self, recipient: Address, lane: Lane, letters: Sequence[Letter]) -> None:
        """A forward can fail where text would not, so its failure only makes it go as text."""
        if await self._send(recipient, [*map(opened, letters)]) is Fate.DELIVERED:
            self._delivered(recipient, lane, letters)
        else:
            lane.suspects.update(letter.id for letter in letters if letter.id in lane.letters)

    async def _deliver(self, recipient: Address, lane: Lane, letters: Sequence[Letter]) -> None:
        parts = [opened(letter) for letter in letters]
        if parts[0].extras.pieces > 1:  # or the adapter could take it for a forward
            parts[0] = parts[0]._replace(extras=parts[0].extras.model_copy(update={"pieces": 1}))
        if repeats := sum(letter.doubts > 0 for letter in letters):
            mark = self._word(Text("maybe-a-repeat"), recipient)
            parts.insert(repeats, Message(Kind.NOTICE, mark))
        match await self._send(recipient, parts):
            case Fate.DELIVERED:
                self._delivered(recipient, lane, letters)
            case Fate.DOUBTFUL:
                self._doubted(recipient, lane, letters)
            case Fate.DIVERTED:
                self._settle(lane, Fate.DIVERTED, letters)
            case Fate.POSTPONED:
                self._resting[recipient] = self._now() + PAUSES_AFTER_REFUSAL[0]
            case _:
                self._refused(recipient, lane, letters)

    def _delivered(self, recipient: Address, lane: Lane, letters: Sequence[Letter]) -> None:
        self._settle(lane, Fate.DELIVERED, letters)
        self._drop_old_pictures(recipient, lane, letters[0])
        self._unshelve(recipient, for_last_try=True)
        if lane.refusals:
            # Whatever stopped this lane has stopped those for whom nothing has got through since.
            stopped = (r for r in self._resting if self._has_failed_since_last_delivery(r))
            self._rouse(list(stopped))
        lane.refusals = 0
        self._deliveries += 1

    def _drop_old_pictures(self, recipient: Address, lane: Lane, delivered: Letter) -> None:
        """A board that may never have arrived would mislead after a later one has."""
        shelf = self._shelved.get(recipient, [])
        if delivered.kind == Kind.FILE and delivered.table_id:
            subject = Kind.FILE, delivered.table_id
            old = [letter for _, letter in shelf if (letter.kind, letter.table_id) == subject]
            shelf[:] = [(until, letter) for until, letter in shelf if letter not in old]
            self._settle(lane, Fate.SHED, old)

    def _has_failed_since_last_delivery(self, recipient: Address) -> bool:
        return self._lanes[recipient].deliveries_at_refusal == self._deliveries

    def _refused(self, recipient: Address, lane: Lane, letters: Sequence[Letter]) -> None:
        if lane.mode is Mode.SIFTING:
            self._settle(lane, Fate.ABANDONED, letters)
            lane.mode, lane.refusals = Mode.NORMAL, REFUSALS_PER_PROBE - 1
            return
        self._report(Fate.REFUSED, letters)
        lane.refusals += 1
        if lane.refusals % REFUSALS_PER_PROBE:
            self._rest(recipient, lane)
        else:
            lane.mode = Mode.PROBING

    def _doubted(self, recipient: Address, lane: Lane, letters: Sequence[Letter]) -> None:
        """After one prompt repeat a letter is shelved, so that those behind it can go.

        It may never have arrived, so it comes back once the lane is known to work, or later.
        """
        self._report(Fate.DOUBTFUL, letters)
        for sent in letters:
            if sent.id not in lane.letters:
                continue
            letter = lane.letters[sent.id] = sent._replace(doubts=sent.doubts + 1)
            if letter.doubts > len(PAUSES_AFTER_DOUBT):
                self._settle(lane, Fate.ABANDONED, [letter])
                continue
            lane.suspects.add(letter.id)
            until = self._now() + PAUSES_AFTER_DOUBT[letter.doubts - 1]
            if letter.doubts == 1:
                self._resting[recipient] = until
            else:
                self._shelved.setdefault(recipient, []).append((until, letter))
                lane.remove(letter.id)

    def _unshelve(self, recipient: Address, *, for_last_try: bool) -> None:
        if shelf := self._shelved.pop(recipient, None):
            lane = self._lanes.setdefault(recipient, Lane())
            for _, letter in shelf:
                doubts = len(PAUSES_AFTER_DOUBT) if for_last_try else letter.doubts
                lane.add(letter._replace(doubts=doubts), Place(Queue.RETRY))
                lane.suspects.add(letter.id)
            lane.letters = dict(sorted(lane.letters.items()))
            self._line_up(recipient)

    def _rest(self, recipient: Address, lane: Lane) -> None:
        pause = PAUSES_AFTER_REFUSAL[min(lane.refusals, len(PAUSES_AFTER_REFUSAL)) - 1]
        lane.deliveries_at_refusal = self._deliveries
        self._resting[recipient] = self._now() + pause

    def _settle(self, lane: Lane, fate: Fate, letters: Sequence[Letter]) -> None:
        for letter in letters:
            lane.remove(letter.id)
        if letters:
            self._report(fate, letters)
