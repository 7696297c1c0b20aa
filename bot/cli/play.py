"""`nekobako play`: the whole bot, on a throwaway database, behind the console adapter."""

import asyncio
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.adapters.console.adapter import ConsoleAdapter
from bot.core.referee import Referee
from bot.core.settings import Settings
from bot.core.spelling import fold
from bot.core.wording import Text, listing
from bot.faults import Fault
from bot.games import GAMES
from storage import folder

PHASE_MINUTES = 120  # nobody else is waiting


async def play_in_terminal(name: str, language: str, seed: int | None, *, all_seats: bool) -> None:
    kind = next((game for game in GAMES if fold(name) in game.names), None)
    if kind is None:
        raise Fault(Text("fault-no-such-game", games=listing(game.engine.name for game in GAMES)))
    lengths = (key for key in kind.settings_type.model_fields if key.endswith("_minutes"))
    game = kind(kind.settings_type(**dict.fromkeys(lengths, PHASE_MINUTES)))
    settings = Settings.model_validate(
        {"language": str(language), "timezone": None, "limits": {"commands_per_minute": 0}}
    )
    console = ConsoleAdapter(game, language, all_seats=all_seats)
    rng = None if seed is None else Random(seed)
    with TemporaryDirectory(prefix="nekobako-") as data_dir:
        async with folder.serving(Path(data_dir)) as database, asyncio.TaskGroup() as tasks:
            referee = await Referee.open(database, settings, [game], [console], rng=rng)
            refereeing = tasks.create_task(referee.run())
            await console.run(referee)
            refereeing.cancel()
