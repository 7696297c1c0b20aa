"""Commands and defeats per level of Mii's main line: python -m benchmarks.mii_balance [RUNS]

A scripted player follows the game's own hints. Each figure is a mean over seeded runs.
It exits with 1 if one class is much slower than another, or a level is a wall.
"""

import sys
from collections import Counter

from bot.games.mii.content import load_world
from engines.mii.rules import Attributes, Vocation
from engines.mii.world import World
from tests.engines.mii.player import ROLLS, Player

MOST_RATIO = 1.5
MOST_COMMANDS = 80  # at one level
MOST_DEFEATS = 4  # likewise


def report(world: World, roll: Attributes, runs: int) -> list[str]:
    """Returns what is out of balance."""
    levels = range(1, world.top_level + 1)
    print(f"{'level':9}" + "".join(f"{level:>9}" for level in levels) + f"{'all':>11}{'worst':>7}")
    totals, faults = [], []
    for vocation in Vocation:
        players = [Player.new(world, vocation, roll, seed) for seed in range(runs)]
        for seed, player in enumerate(players):
            if not player.finish_story():
                sys.exit(f"{vocation}, seed {seed}: stuck at level {player.character.level}")
        commands = sum((player.commands for player in players), Counter[int]())
        defeats = sum((player.defeats for player in players), Counter[int]())
        cells = "".join(f"{commands[n] / runs:5.0f}/{defeats[n] / runs:3.1f}" for n in levels)
        whole = f"{commands.total() / runs:6.0f}/{defeats.total() / runs:4.1f}"
        print(f"{vocation:9}{cells}{whole}{max(p.commands.total() for p in players):7}")
        totals.append(commands.total())
        faults += [
            f"level {n} is a wall for the {vocation}"
            for n in levels
            if commands[n] > MOST_COMMANDS * runs or defeats[n] > MOST_DEFEATS * runs
        ]
    ratio = max(totals) / min(totals)
    print(f"slowest class / fastest: {ratio:.2f}\n")
    return [*faults, f"the class ratio is over {MOST_RATIO}"] if ratio > MOST_RATIO else faults


def main() -> None:
    runs = int(sys.argv[1]) if len(sys.argv) > 1 else 20
    faults = []
    for name, roll in ROLLS.items():
        print(f"Roll: {name}. Commands/defeats.")
        faults += [f"{name}: {fault}" for fault in report(load_world(), roll, runs)]
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
