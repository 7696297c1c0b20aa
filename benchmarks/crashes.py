"""SIGKILL a real `nekobako run` under load, and audit what it kept: python -m benchmarks.crashes

The seed fixes the driver's choices. The bot's own draws, and where a kill lands, vary.
"""

import argparse
import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.crashes.trial import Trial

SHARE_WHILE_STARTING = 0.15
MOST_FAULTS_SHOWN = 20
PLANTS = {"forget-inputs": "DELETE FROM inputs", "lose-outbox": "DELETE FROM outbox"}


async def run(folder: Path, kills: int, seed: int, plant: str | None) -> bool:
    trial = (
        Trial(folder, seed, sabotage=PLANTS[plant], patience=10) if plant else Trial(folder, seed)
    )
    try:
        for number in range(1, kills + 1):
            if trial.rng.random() < SHARE_WHILE_STARTING:
                await trial.kill_while_starting()
            else:
                await trial.kill_under_load()
            if number % 10 == 0:
                print(
                    f"{number} kills, {len(trial.faults)} faults so far",
                    file=sys.stderr,
                    flush=True,
                )
        await trial.finish()
    finally:
        await trial.close()
    faults, tally = trial.audit()
    for name, count in sorted(tally.items()):
        print(f"{count:>8}  {name}")
    print(f"{len(faults):>8}  faults", *faults[:MOST_FAULTS_SHOWN], sep="\n")
    return not faults


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--plant", choices=PLANTS, help="damage the data after each kill")
    asked = parser.parse_args()
    with TemporaryDirectory() as folder:
        sys.exit(not asyncio.run(run(Path(folder), asked.kills, asked.seed, asked.plant)))
