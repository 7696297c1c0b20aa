"""A share of simulated games, and how sure one can be of it."""

from math import sqrt
from typing import NamedTuple

_Z = 1.959964  # 95% of a normal distribution lies within this many deviations


class Rate(NamedTuple):
    """`low` and `high` are the 95% Wilson score interval."""

    hits: int
    games: int

    @property
    def share(self) -> float:
        return self.hits / self.games

    @property
    def low(self) -> float:
        return max(0.0, self._bound(-1))

    @property
    def high(self) -> float:
        return min(1.0, self._bound(+1))

    def _bound(self, sign: int) -> float:
        spread = _Z * sqrt(self.hits * (1 - self.share) + _Z**2 / 4)
        return (self.hits + _Z**2 / 2 + sign * spread) / (self.games + _Z**2)
