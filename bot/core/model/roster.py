"""Seats in words, by number and name."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Self

from bot.core.model.player import Player
from bot.core.text.spelling import display_name, person_name
from bot.core.text.wording import Text, Wording, listing
from engines.records import Record


class _Names(Mapping[int, str]):
    """An earlier release kept names as typed. Each is cleaned when read, since most never are."""

    def __init__(self, players: Mapping[int, Player]) -> None:
        self._players = dict(players)

    def __getitem__(self, seat: int) -> str:
        player = self._players[seat]
        return person_name(player.name) if player.account else player.name

    def __iter__(self) -> Iterator[int]:
        return iter(self._players)

    def __len__(self) -> int:
        return len(self._players)


@dataclass(frozen=True, slots=True)
class Roster:
    """Words seats by number and name."""

    names: Mapping[int, str]

    @classmethod
    def of(cls, players: Mapping[int, Player]) -> Self:
        return cls(_Names(players))

    @classmethod
    def of_record(cls, record: Record) -> Self:
        """Names are optional, so a `players` key of another shape is passed over."""
        players = (record.model_extra or {}).get("players")
        names = {}
        for player in players if isinstance(players, list) else ():
            match player:
                case {"seat": int(seat), "name": str(name)}:
                    names[seat] = display_name(name)
        return cls(names)

    def seat(self, seat: int) -> Text:
        if name := self.names.get(seat):
            return Text("seat-named", number=str(seat), name=name)
        return Text("seat", number=str(seat))

    def seats(self, seats: Iterable[int]) -> Wording:
        return listing(map(self.seat, seats))

    def without_names(self, text: str) -> str:
        """Of a text that `seat` has helped to word."""
        for seat, name in self.names.items():
            text = re.sub(rf"(?<![0-9])({seat}号?) {re.escape(name)}", r"\1", text)
        return text


def numbers(seats: Iterable[int]) -> Wording:
    """Seats without their names, where a list would be too long for a phone."""
    return listing(Text("seat", number=str(seat)) for seat in seats)
