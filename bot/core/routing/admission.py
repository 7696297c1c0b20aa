"""Turns away inputs that a platform repeats, and people who send too many."""

from collections import OrderedDict, deque
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache
from hashlib import blake2b

from bot.core.chat import Address, Incoming, Kind, platform_of
from bot.core.commands import Command, Who
from bot.core.parsing.parser import is_for_bot
from bot.core.routing import table_choice
from bot.core.state.services import Services
from bot.core.state.transaction import Transaction
from bot.core.text.wording import Text, duration
from storage import inputs
from storage.outbox import Letter

MEMORY = 600  # a platform's ids are only unique for a while
OLDEST = MEMORY / 2  # so that a resent event is either recognised or too old
BURST = 3
WINDOW = 60
MOST_QUEUED = 10_000  # jobs
LONGEST_LEAD = 32  # characters in which a command's name is looked for
MOST_PICTURES = 20  # waiting for one chat
MOST_PICTURES_EACH = 3  # of those, for one person


class Repeats:
    def __init__(self, seen: dict[bytes, float]) -> None:
        self._seen = OrderedDict(seen)

    def has_seen(self, incoming: Incoming) -> bool:
        return _digest(incoming) in self._seen

    def note(self, tx: Transaction, incoming: Incoming) -> None:
        digest = _digest(incoming)
        self._seen[digest] = tx.now
        tx.on_rollback.append(lambda: self._seen.pop(digest, None))
        tx.writes.append(inputs.add(digest, tx.now))

    def forget_old(self, tx: Transaction) -> None:
        """Only ever called after a new input, so that downtime alone forgets nothing."""
        count, cutoff = len(self._seen), tx.now - MEMORY
        while self._seen and abs(tx.now - next(iter(self._seen.values()))) > MEMORY:
            self._seen.popitem(last=False)
        if len(self._seen) < count:
            tx.writes.append(inputs.forget_before(cutoff))


def only_answers(tx: Transaction) -> bool:
    return all(isinstance(write.parameters, Letter) for write in tx.writes)


def refuse_surplus_picture(tx: Transaction, chat: Address) -> None:
    """If showing one is all that the input does. Each is a message, so they wait as spare ones."""
    kinds = {letter.kind for letter in tx.letters}
    if not (kinds & {Kind.FILE, Kind.CARD} and tx.incoming):
        return
    courier, is_only_shown = tx.services.couriers[platform_of(chat)], only_answers(tx)
    is_too_many = (
        courier.pictures_for(chat) >= MOST_PICTURES
        or courier.pictures_for(chat, tx.incoming.sender) >= MOST_PICTURES_EACH
    )
    if is_only_shown:
        tx.is_spare = tx.is_spare or Kind.FILE in kinds
        if is_too_many:
            tx.roll_back()
            tx.send(chat, Text("too-many-pictures"), kind=Kind.REPLY)


def is_spare(tx: Transaction, incoming: Incoming, command: Command | None) -> bool:
    """Whether no table needs the answer: it is for a stranger, about the rules, or in a world."""
    is_general = command and command.who is Who.ANYONE and command.takes_questions
    is_stranger = not (tx.services.tables.at(incoming.sender) or tx.has_changes)
    return bool(is_general or tx.services.is_of_a_world(command) or is_stranger)


def _digest(incoming: Incoming) -> bytes:
    # With the text, two inputs whose 32-bit ids collide are still told apart.
    return _digest_of(incoming.chat, incoming.sender, incoming.message_id, incoming.text)


@lru_cache(maxsize=1)  # each input is looked up, and then noted
def _digest_of(*parts: str) -> bytes:
    return blake2b(repr(parts).encode(), digest_size=16).digest()


def is_too_old(tx: Transaction, incoming: Incoming) -> bool:
    """NapCat resends old events after a sleep, all at once. A chat is told once for them all."""
    if incoming.age <= OLDEST:
        return False
    told_at = tx.services.told_of_old_at
    if is_for_bot(incoming) and not tx.services.notes.is_switched_off(incoming.chat):
        if abs(tx.now - told_at.get(incoming.chat, 0)) >= BURST:
            tx.send(incoming.reply_to, Text("too-old", age=duration(incoming.age)), kind=Kind.REPLY)
        tx.set_in(told_at, incoming.chat, tx.now)
    return True


class _Allowance(Enum):
    """Each has the whole rate limit, so that nothing else uses up a table's orders."""

    TALK = auto()
    QUESTIONS = auto()
    CHANGES = auto()
    WORLDS = auto()


def _allowance(services: Services, incoming: Incoming) -> _Allowance:
    if not is_for_bot(incoming):
        return _Allowance.TALK
    parsed = services.parser.parse(incoming.text[: 4 * LONGEST_LEAD])
    parsed = table_choice.in_tables_words(
        services, incoming, incoming.text[: 4 * LONGEST_LEAD], parsed
    )
    command = parsed.command or (parsed.otherwise or parsed).command
    if command is None and incoming.is_dm and services.party_tables_at(incoming.sender):
        return _Allowance.TALK
    if command is None:
        return _Allowance.WORLDS if incoming.is_dm else _Allowance.QUESTIONS  # as in "攻击"
    if command.is_talk:
        return _Allowance.TALK
    is_question = command.only_asks or command.answers_questions
    if is_question:
        return _Allowance.QUESTIONS
    return _Allowance.WORLDS if services.is_of_a_world(command) else _Allowance.CHANGES


@dataclass
class _Sender:
    times: deque[float] = field(default_factory=deque)
    was_warned: bool = False


class RateLimit:
    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._senders: OrderedDict[Address, _Sender] = OrderedDict()

    def turns_away(self, tx: Transaction, incoming: Incoming) -> bool:
        """With one warning for each run of inputs over the limit, and one for each order."""
        if not self._per_minute:
            return False
        allowance = _allowance(tx.services, incoming)
        # DMs are counted apart, or a refusal in the group would show who is busy in a room.
        sender = f"{incoming.sender} {incoming.is_private} {allowance}"
        if not (wait := self.wait(sender, tx.now)):
            return False
        if not (is_for_bot(incoming) or incoming.is_private or incoming.chat in tx.services.links):
            return True  # it would only have been kept
        is_order = allowance is _Allowance.CHANGES and tx.services.tables.at(incoming.sender)
        if self.should_warn(sender) or incoming.aside or is_order:
            tx.is_spare = not is_order
            key = "talk-too-fast" if allowance is _Allowance.TALK else "too-fast"
            tx.send(incoming.reply_to, Text(key, wait=duration(wait)), kind=Kind.REPLY)
        return True

    def wait(self, address: Address, now: float) -> float:
        """Seconds until this person may send again. At 0 the command has been counted."""
        if not self._per_minute:
            return 0
        while (
            self._senders and not 0 <= now - next(iter(self._senders.values())).times[-1] < WINDOW
        ):
            self._senders.popitem(last=False)
        sender = self._senders.setdefault(address, _Sender())
        while sender.times and not 0 <= now - sender.times[0] < WINDOW:
            sender.times.popleft()
        if len(sender.times) >= self._per_minute:
            return sender.times[0] + WINDOW - now
        sender.times.append(now)
        sender.was_warned = False
        self._senders.move_to_end(address)
        return 0

    def should_warn(self, address: Address) -> bool:
        """True once for each run of commands over the limit."""
        sender = self._senders[address]
        was_warned, sender.was_warned = sender.was_warned, True
        return not was_warned
