"""`nekobako run`: the referee and its adapters, until a signal stops them."""

import asyncio
import gc
import logging
import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AsyncExitStack, suppress
from typing import Protocol

from bot.cli import upkeep
from bot.cli.setup import Inspector, directions, listen
from bot.config import Config
from bot.core.chat import Adapter, TurnedAway
from bot.core.referee import Referee
from bot.core.text import run_log
from bot.core.text.run_log import worded
from bot.core.text.wording import Text, lines, render
from storage import backups, folder

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run  # a faster event loop

FIRST_PAUSE = 5
LONGEST_PAUSE = 300
LONGEST_FAREWELL = 5

log = logging.getLogger(__name__)


class Service(Adapter, Protocol):
    async def run(self, referee: Referee) -> None: ...


def run_until_stopped(config: Config, language: str) -> bool:
    return run(serve(config, language))


async def serve(config: Config, language: str) -> bool:
    """False if it ended because every platform turned it away."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("discord").setLevel(logging.WARNING)
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has no such handlers
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)

    def greet() -> None:
        gc.collect()
        gc.freeze()  # or collections walk the libraries and every table, and hold up orders
        print(render(lines(Text("serving"), *directions(config)), language), flush=True)

    return await serve_until(stop, config, language, greet)


async def serve_until(
    stop: asyncio.Event,
    config: Config,
    language: str,
    on_open: Callable[[], object] = lambda: None,
    given: Sequence[Service] = (),
) -> bool:
    """The configuration's platforms, and those that are `given`. It leaves the process alone."""
    run_log.speak(language)
    games = config.games()
    inspector = Inspector(config, games)
    async with (
        inspector.explaining(),
        folder.serving(config.data_dir) as database,
        AsyncExitStack() as sockets,
    ):
        services = [*given, *_services(config, sockets)]
        referee = await Referee.open(database, config, games, services)
        if config.health:
            await sockets.enter_async_context(upkeep.health_route(config.health, referee))
        if (marker := config.data_dir / backups.RESTORED).exists():
            referee.restored(marker.unlink)
        on_open()
        async with asyncio.TaskGroup() as group:
            refereeing = group.create_task(referee.run())
            backing_up = group.create_task(upkeep.keep_backups(config, inspector))
            watching = group.create_task(
                upkeep.watch_for_damage(config, database, inspector, language)
            )
            # Once the file is lost, a scheduled backup would pass for newer than the rescue.
            watching.add_done_callback(lambda _: backing_up.cancel())
            platforms = asyncio.gather(*(_supervise(s, referee, language) for s in services))
            platforms.add_done_callback(lambda _: stop.set())
            try:
                await stop.wait()
                with suppress(TimeoutError):
                    await asyncio.wait_for(referee.wind_down(), LONGEST_FAREWELL)
                return not platforms.done()
            finally:
                backing_up.cancel()
                watching.cancel()
                platforms.cancel()
                with suppress(asyncio.CancelledError):
                    await platforms
                refereeing.cancel()


def _services(config: Config, sockets: AsyncExitStack) -> Iterator[Service]:
    # Each platform's library is slow to load, so only those in use are.
    if config.qq:
        listening = sockets.enter_context(listen(config.qq))
        from bot.adapters.qq.adapter import QQAdapter

        yield QQAdapter(config.qq, listening)
    if config.discord:
        from bot.adapters.discord.adapter import DiscordAdapter

        yield DiscordAdapter(config.discord)


async def _supervise(service: Service, referee: Referee, language: str) -> None:
    """Returns only if trying again cannot help. The other platforms go on regardless."""
    pause = FIRST_PAUSE
    while True:
        started = time.monotonic()
        try:
            await service.run(referee)
        except TurnedAway as refusal:
            print(render(refusal.reason, language), file=sys.stderr, flush=True)
            return
        except Exception as error:
            is_network = isinstance(error, OSError | TimeoutError)
            platform = service.traits.platform
            log.error(
                worded("log-platform-failed", platform=platform, why=error), exc_info=not is_network
            )
        has_run_well = time.monotonic() - started > LONGEST_PAUSE
        await asyncio.sleep(FIRST_PAUSE if has_run_well else pause)
        pause = FIRST_PAUSE if has_run_well else min(2 * pause, LONGEST_PAUSE)
