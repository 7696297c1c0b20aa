"""What waits for each recipient, and which of it may share a message."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import chain
from math import inf
from typing import NamedTuple

from bot.core.chat import Address, Kind
from bot.core.delivery.turns import Queue
from storage.outbox import Letter

MOST_OF_A_KIND = 60  # relayed lines for one recipient, and likewise replies and copies
MOST_STRANGERS = 60  # recipients at no table, who only wait for replies that changed nothing
OVERDUE = 3  # seconds for which gathered talk has waited for its turn
COPY = "copy"  # the topic of someone else's receipt; no such letter replaces another


_SHED = (Kind.CHAT, Kind.PHOTO, Kind.REPLY)
_ALONE = {Kind.QUOTE, Kind.PHOTO}
_URGENCY = {Queue.GAME: 0, Queue.REPLY: 0, Queue.SECRET: 1, Queue.RETRY: 1, Queue.SPARE: 2}


class Mode(Enum):
    """A refusal may be of the recipient or of one letter's words. The last two find out which."""

    NORMAL = auto()
    PROBING = auto()  # a harmless notice goes next
    SIFTING = auto()  # that arrived, so letters go one by one and a refused one is dropped


class Place(NamedTuple):
    """How a letter waits."""

    queue: Queue
    due: float = 0  # by the event loop's clock. Until then it only rides along with others
    asker: Address | None = None  # of a spare answer
    round: int = 0  # those who ask in one chat take turns


@dataclass
class Lane:
    letters: dict[int, Letter] = field(default_factory=dict)  # oldest first
    mode: Mode = Mode.NORMAL
    refusals: int = 0  # in a row
    deliveries_at_refusal: int = 0  # to anyone
    is_owed: bool = False  # see `Courier.owe`
    places: dict[int, Place] = field(default_factory=dict)  # of each letter, by its id
    suspects: set[int] = field(default_factory=set)  # failed among others, so each is tried alone

    def add(self, letter: Letter, place: Place) -> None:
        if place.queue is Queue.SPARE:
            spare = [each for each in self.places.values() if each.queue is Queue.SPARE]
            own = (each.round + 1 for each in spare if each.asker == place.asker)
            now = min((each.round for each in spare), default=0)
            place = place._replace(round=max(own, default=now))
        self.letters[letter.id], self.places[letter.id] = letter, place

    def remove(self, letter_id: int) -> Letter | None:
        self.places.pop(letter_id, None)
        self.suspects.discard(letter_id)
        return self.letters.pop(letter_id, None)

    def queues(self, now: float) -> set[Queue]:
        return {place.queue for place in self.places.values() if place.due <= now}

    def bundle(self, joins: frozenset[Kind], room: int, now: float) -> list[Letter]:
        """The letters for the next message."""
        due = [letter for letter in self.letters.values() if self.places[letter.id].due <= now]
        if not due or len(self.letters) == 1:
            return due
        first = min(due, key=self._urgency)
        bundle: list[Letter] = []
        length = 0
        for letter in self._stream_of(first, now):
            length += len(letter.text) + 2
            if bundle and not (length <= room and self._may_join(bundle[0], letter, joins)):
                break
            bundle.append(letter)
        return bundle

    def whole_answer(self, first: Letter, pieces: int) -> list[Letter]:
        """The pieces of a long answer, if all of them still wait and none has been tried."""
        found = (self.letters.get(first.id + offset) for offset in range(pieces))
        whole = [each for each in found if each and not (each.doubts or each.id in self.suspects)]
        return whole if len(whole) == pieces and self.mode is Mode.NORMAL else [first]

    def _urgency(self, letter: Letter) -> tuple[int, int, bool, bool]:
        """Text overtakes pictures, each of which takes a message of its own."""
        place = self.places[letter.id]
        return _URGENCY[place.queue], place.round, _is_talk(letter), letter.kind == Kind.PHOTO

    def _stream_of(self, first: Letter, now: float) -> Iterator[Letter]:
        """A lane has three streams, each in its own order: the game's, talk, and spare answers.

        Talk shares a message with the game's only when overdue, as a blocked word delays them both.
        A teammate's order goes with whichever of the two leaves first, and overtakes nothing.
        """
        if first.kind == Kind.PHOTO:
            return iter([first])
        is_spare = self.places[first.id].queue is Queue.SPARE
        alike = [
            letter
            for letter in self.letters.values()
            if (self.places[letter.id].queue is Queue.SPARE) == is_spare
            and letter.kind != Kind.PHOTO
        ]
        if is_spare:
            alike.sort(key=lambda letter: self.places[letter.id].round)
        games = [letter.id for letter in alike if not _is_talk(letter) and letter.topic != COPY]
        if games and not _is_talk(first):
            talk = [letter for letter in alike if _is_talk(letter)]
            is_overdue = any(0 < self.places[each.id].due < now - OVERDUE for each in talk)
            return chain((each for each in alike if not _is_talk(each)), talk if is_overdue else ())
        behind = min(games, default=inf)
        return (
            each for each in alike if _is_talk(each) or (each.topic == COPY and each.id < behind)
        )

    def _may_join(self, first: Letter, letter: Letter, joins: frozenset[Kind]) -> bool:
        if self.mode is not Mode.NORMAL or not self.suspects.isdisjoint((first.id, letter.id)):
            return False
        return {first.kind, letter.kind} <= joins - _ALONE and letter.kind != Kind.CARD


def _is_talk(letter: Letter) -> bool:
    return letter.kind in (Kind.CHAT, Kind.PHOTO)


def surplus(lanes: Mapping[Address, Lane], up_to: int) -> dict[Address, list[Letter]]:
    """The oldest talk and replies past the limits, and never what a game says.

    Only letters `up_to` that id count, so that a burst which is being worked off loses nothing.
    """
    found, strangers = {}, []
    for recipient, lane in lanes.items():
        old = [letter for letter in lane.letters.values() if letter.id <= up_to]
        copies = [letter for letter in old if letter.topic == COPY][:-MOST_OF_A_KIND]
        found[recipient] = [*(each for kind in _SHED for each in _too_many(old, kind)), *copies]
        are_loose = all(letter.kind == Kind.REPLY and not letter.table_id for letter in old)
        if old and are_loose and not lane.is_owed:
            strangers.append((recipient, old))
    found.update(strangers[:-MOST_STRANGERS])
    return {recipient: letters for recipient, letters in found.items() if letters}


def _too_many(letters: Iterable[Letter], kind: Kind) -> list[Letter]:
    return [letter for letter in letters if letter.kind == kind][:-MOST_OF_A_KIND]
