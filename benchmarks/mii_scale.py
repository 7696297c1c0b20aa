"""What a Mii command costs among 100 characters and among 100,000.

Run it from the repository's root: `python -m benchmarks.mii_scale`.
"""

import asyncio
import time
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from bot.games.mii.store import CHARACTER
from engines.mii import growth
from storage import mii as rows
from tests.support.chat import Bot

SIZES = (100, 100_000)
ROUNDS = 200
LIMIT = 1.2
CLOCKS = (time.perf_counter, time.process_time)  # waiting for the disk could hide a slow query
SCRIPT = (
    "me",
    "buy {goods}",
    "give {other} {goods}",
    "go {wild}",
    "fight",
    "battle",
    "auto",
    "go {start}",
    "duel {other}",
    "faction found F{round}",
    "ranking",
    "faction disband confirm",
)

Times = dict[str, list[list[float]]]


def populate(bot: Bot, size: int) -> None:
    rng = Random(0)
    model = growth.create(bot.mii.content, "", "", rng).character
    for n in range(size):
        each = replace(model, id=f"qq:{n}", name=f"p{n}", money=10**6, experience=rng.randrange(20))
        body = CHARACTER.dump_json(each).decode()
        bot.database.stage(
            [rows.save_character(each.id, each.name, each.experience, each.id, body)]
        )


async def play_round(bot: Bot, size: int, round: int, times: Times) -> None:
    world = bot.mii.content
    start = world.places[world.settings.start]
    wild = min((p for p in world.places.values() if p.encounters), key=lambda p: p.level)
    person, other = Random(round).sample(range(size), 2)
    facts = {
        "goods": next(world.items[i] for i in start.goods if world.items[i].remedy).name.en,
        "wild": wild.name.en,
        "start": start.name.en,
        "other": f"p{other}",
        "round": round,
    }
    for line in SCRIPT:
        began = [clock() for clock in CLOCKS]
        await bot.type(person, f"qq:{person}", "mii " + line.format(**facts))
        times[line].append([clock() - at for clock, at in zip(CLOCKS, began, strict=True)])


async def main() -> None:
    times: list[Times] = [defaultdict(list) for _ in SIZES]
    with TemporaryDirectory() as folder:
        async with Bot(Path(folder, "few")) as few, Bot(Path(folder, "many")) as many:
            for bot, size in zip((few, many), SIZES, strict=True):
                populate(bot, size)
                await bot.database.commit()
            for round in range(ROUNDS):  # by turns, so that both meet the same load
                for bot, size, kept in zip((few, many), SIZES, times, strict=True):
                    await play_round(bot, size, round, kept)
    print(f"{'median, ms':26}" + "".join(f"{n:>10}" for n in (*SIZES, "ratio") * len(CLOCKS)))
    ratios = []
    for line in SCRIPT:
        row = ""
        for clock in range(len(CLOCKS)):
            small, large = (1000 * median(took[clock] for took in kept[line]) for kept in times)
            ratios.append(large / small)
            row += f"{small:10.2f}{large:10.2f}{large / small:10.2f}"
        print(f"{line:26}{row}")
    print("Elapsed time on the left, processor time on the right.")
    if max(ratios) > LIMIT:
        raise SystemExit(f"A command costs over {LIMIT} times as much.")


if __name__ == "__main__":
    asyncio.run(main())
