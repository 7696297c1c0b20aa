"""Commands and defeats per level of Mii's main line: python -m benchmarks.mii_balance [RUNS]

A scripted player follows the game's own hints. Each figure is a mean over seeded runs.
"""

import sys
from collections import Counter

from bot.games.mii.content import load_world
from engines.mii.rules import Attributes, Vocation
from engines.mii.world import World
from tests.engines.mii.player import ROLLS, Player


def report(world: World, roll: Attributes, runs: int) -> None:
    levels = range(1, world.top_level + 1)
    print(f"{'level':9}" + "".join(f"{level:>9}" for level in levels) + f"{'all':>11}{'worst':>7}")
    totals = []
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
    print(f"slowest class / fastest: {max(totals) / min(totals):.2f}\n")


def main() -> None:
    runs = int(sys.argv[1]) if len(sys.argv) > 1 else 20
    for name, roll in ROLLS.items():
        print(f"Roll: {name}. Commands/defeats.")
        report(load_world(), roll, runs)


if __name__ == "__main__":
    main()
