"""`nekobako run`: the referee and its adapters, until a signal stops them."""

import asyncio
import logging
import signal
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from bot.cli.setup import listen
from bot.config import Config
from bot.core.referee import Referee
from bot.core.wording import Text, render
from storage import folder

RESTART_PAUSE = 5

log = logging.getLogger(__name__)


async def serve(config: Config, language: str) -> None:
    assert config.qq
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has no such signal
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)

    async with folder.serving(config.data_dir) as database:
        with listen(config.qq) as listening:
            from bot.adapters.qq.adapter import QQAdapter  # slow, so only once all is in order

            qq = QQAdapter(config.qq, listening)
            referee = await Referee.open(database, config, config.games(), [qq])
            print(render(Text("serving", url=config.qq.url), language), flush=True)
            async with asyncio.TaskGroup() as group:
                tasks = [
                    group.create_task(referee.run()),
                    group.create_task(_supervise(qq.platform, partial(qq.run, referee))),
                ]
                await stop.wait()
                # Nothing needs flushing: all that was acknowledged is committed.
                for task in tasks:
                    task.cancel()


async def _supervise(platform: str, run: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await run()
        except Exception:
            log.exception("The %s adapter failed and will be restarted", platform)
        await asyncio.sleep(RESTART_PAUSE)
