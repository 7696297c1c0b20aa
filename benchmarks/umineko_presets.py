"""Searches for the boards whose win rates lie nearest to XXXIX's, on one core.

python -m benchmarks.umineko_presets [SEATS...]

Every candidate plays a few games, and the nearer half of those left play more, until one is left.
The winner is then measured on another seed, since the search flatters it.
"""

import sys
from collections.abc import Iterator
from itertools import product
from math import dist

from bot.games.umineko.boards import Board, sized
from bot.games.umineko.presets import BY_SEATS, Preset
from engines.umineko.board import Side
from engines.umineko.simulation import Totals, simulate

SEARCH_SEED, MEASURING_SEED = 1, 0
TARGET_GAMES, MEASURING_GAMES = 4000, 2000
GAMES_A_ROUND = 1500  # shared among the candidates that are left
FEWEST_SACRIFICES = 3  # with fewer, the witch could never swap one
FEWEST_CIVILIANS = 2  # to become the accomplice and the hunter


def candidates(seats: int) -> Iterator[Preset]:
    """Near XXXIX's proportions, with at least two detectives so that they have a room to share."""
    killers = range(max(1, round(seats / 4.5) - 1), round(seats / 4.5) + 1)
    sacrifices = range(max(FEWEST_SACRIFICES, seats // 3 - 2), seats // 3 + 2)
    for killer, extra, named, checks in product(killers, (0, 1), sacrifices, (3, 5)):
        if killer + extra > 1 and seats - 2 * killer - extra - 2 >= FEWEST_CIVILIANS:
            yield Preset(killer, killer + extra, named, checks)


def rates(totals: Totals) -> list[float]:
    return [totals.win_rate(side).share for side in Side]


def search(seats: int, target: list[float]) -> Preset:
    played = {preset: Totals() for preset in candidates(seats)}
    left = list(played)
    while len(left) > 1:
        more = max(50, GAMES_A_ROUND // len(left))
        for preset in left:
            numbers = range(played[preset].games, played[preset].games + more)
            played[preset] += simulate(sized(seats, preset).setup, SEARCH_SEED, numbers)
        left = sorted(left, key=lambda p: dist(rates(played[p]), target))[: (len(left) + 1) // 2]
    return left[0]


def shown(totals: Totals) -> str:
    shares = "  ".join(f"{side} {totals.win_rate(side).share:.1%}" for side in Side)
    return f"{shares}  rounds {totals.mean_length:.1f}"


def main(sizes: list[int]) -> None:
    xxxix = simulate(Board().setup, MEASURING_SEED, range(TARGET_GAMES))
    print(f"# XXXIX: {shown(xxxix)}", flush=True)
    for seats in sizes:
        preset = search(seats, rates(xxxix))
        measured = simulate(sized(seats, preset).setup, MEASURING_SEED, range(MEASURING_GAMES))
        print(f"{seats}: {preset},  # {shown(measured)}", flush=True)


if __name__ == "__main__":
    main([*map(int, sys.argv[1:])] or [*BY_SEATS])
