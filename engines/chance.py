"""Draws of chance, which a record can pin and the journal keeps."""

from collections.abc import Collection, Mapping
from random import Random

from pydantic import JsonValue


class BadPin(Exception):
    """A record pins a draw to something that could not have been drawn."""

    def __init__(self, draw: str, pool: Collection[int]) -> None:
        super().__init__(draw)
        self.draw = draw
        self.pool = sorted(pool)


class Chance:
    """The source of chance for one step. Afterwards `drawn` holds how each draw fell."""

    def __init__(
        self, rng: Random, pins: Mapping[str, JsonValue] | None = None, *, lenient: bool = False
    ) -> None:
        """If `lenient`, a pin that could no longer be drawn is drawn afresh."""
        self._lenient = lenient
        self._rng = rng
        self._pins = pins or {}
        self.drawn: dict[str, JsonValue] = {}

    def one(self, draw: str, pool: Collection[int]) -> int | None:
        """One of the pool, uniformly, or None if it is empty."""
        if draw in self._pins and (not self._lenient or self._pins[draw] in list(pool)):
            choice = self._pins[draw]
            if not isinstance(choice, int) or choice not in pool:
                raise BadPin(draw, pool)
        elif pool:
            choice = self._rng.choice(sorted(pool))
        else:
            return None
        self.drawn[draw] = choice
        return choice

    def several(self, draw: str, pool: Collection[int], count: int) -> frozenset[int]:
        """`count` different members of the pool, uniformly."""
        pinned = self._pins.get(draw)
        still_fits = isinstance(pinned, list) and all(member in list(pool) for member in pinned)
        if draw in self._pins and (not self._lenient or still_fits):
            if not isinstance(pinned, list):
                raise BadPin(draw, pool)
            choice = frozenset(member for member in pool if member in pinned)
            if not len(choice) == len(pinned) == count:
                raise BadPin(draw, pool)
        else:
            choice = frozenset(self._rng.sample(sorted(pool), count))
        self.drawn[draw] = [*sorted(choice)]
        return choice
