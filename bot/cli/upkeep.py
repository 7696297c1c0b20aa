"""What runs beside the referee: the watch for damage, scheduled backups and the health route."""

import asyncio
import logging
import math
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from bot.cli.setup import Inspector, cannot_listen
from bot.config import Config, HealthSettings
from bot.core.referee import Referee
from bot.core.state.health import Health
from bot.core.text.run_log import in_words, worded
from bot.core.text.wording import render
from bot.faults import damaged, in_folder
from storage import backups
from storage.damage import Damage, Finding, Harm
from storage.database import Database
from storage.folder import FolderError, Trouble

LOOK_EVERY = 60
WATCH_EVERY = 0.5
LARGE = 4 * 2**20
FIRST_PAUSE_IF_LARGE = 5
# Pauses between inspections, as multiples of the last one's length: 1% of a core, or 10%.
USUAL_PAUSE = 100
PAUSE_AFTER_FAILURE = 10

T = TypeVar("T")

log = logging.getLogger(__name__)


async def watch_for_damage(
    config: Config, database: Database, inspector: Inspector, language: str
) -> None:
    """Inspects in a thread, so that a start does not wait for the archive to be read."""
    damage, reported = database.damage, frozenset[Finding]()
    # A large file is first read once the rush of a start is over.
    await asyncio.sleep(FIRST_PAUSE_IF_LARGE if database.size > LARGE else 0)
    await _in_thread(inspector, lambda: inspector.readers)  # slow once, and no part of the timing
    ended_at, took = -math.inf, 0.0
    while not damage.is_file_lost:
        pause = max(LOOK_EVERY, USUAL_PAUSE * took)
        if damage.is_suspected or damage.findings - reported:
            pause = PAUSE_AFTER_FAILURE * took
        if time.monotonic() - ended_at >= pause:
            began_at = time.monotonic()
            await _inspect(damage, inspector)
            ended_at, took = time.monotonic(), time.monotonic() - began_at
            found = damage.findings
            if found:
                damage.way_back = await _in_thread(inspector, inspector.way_back)
            if found - reported and not damage.is_file_lost:
                log.error("%s", render(damaged(inspector.file, found, damage.way_back), language))
            reported = found
        await asyncio.sleep(WATCH_EVERY)
    damage.way_back = None  # an older backup must not be named while the rescue is under way
    try:
        made = await backups.rescue(database, config.backup_dir, time.time())
        log.info(worded("log-backed-up", file=made))
    except FolderError as error:
        log.error(worded("log-not-rescued", why=error.detail or error.trouble))
    damage.way_back = await _in_thread(inspector, inspector.way_back)
    log.error("%s", render(damaged(inspector.file, damage.findings, damage.way_back), language))


async def _inspect(damage: Damage, inspector: Inspector) -> None:
    damage.is_suspected = False
    try:
        damage.inspected = await _in_thread(inspector, inspector.findings)
    except FolderError as error:
        if error.trouble is Trouble.UNUSABLE:
            log.warning(worded("log-not-inspected", why=error.detail))
        else:  # no start could open it, so a receipt would be worth nothing
            damage.met.add(Finding(Harm.FILE))
    except Exception:  # the watch must never be what stops the games
        log.exception(worded("log-inspection-failed"))


async def _in_thread(inspector: Inspector, work: Callable[[], T]) -> T:
    """If cancelled, it waits for the thread. The WAL is folded in only by the last to close."""
    running = asyncio.ensure_future(asyncio.to_thread(work))
    try:
        return await asyncio.shield(running)
    except asyncio.CancelledError:
        inspector.stop.set()
        with suppress(FolderError):
            await running
        raise


async def keep_backups(config: Config, inspector: Inspector | None = None) -> None:
    plan, inspector = config.backup, inspector or Inspector(config, config.games())
    while plan.every_hours:
        schedule = time.time(), 3600 * plan.every_hours, plan.keep, inspector.has_sound_rows
        try:
            made = await asyncio.to_thread(
                backups.keep_up, config.data_dir, config.backup_dir, *schedule
            )
        except (FolderError, OSError) as error:
            why = in_words(in_folder(error)) if isinstance(error, FolderError) else error
            log.error(worded("log-backup-failed", why=why))
        else:
            if made:
                log.info(worded("log-backed-up", file=made))
        await asyncio.sleep(LOOK_EVERY)


@asynccontextmanager
async def health_route(settings: HealthSettings, referee: Referee) -> AsyncIterator[None]:
    """It asks for no token, so it shows only what anyone in a group could tell."""
    from aiohttp import web

    async def answer(request: web.Request) -> web.Response:
        health = referee.health()
        online = {platform: each.is_online for platform, each in health.platforms.items()}
        facts = {"ok": health.is_well, "storage": health.can_store, "online": online}
        return web.json_response(
            facts | _damage_facts(health), status=200 if health.is_well else 503
        )

    app = web.Application()
    app.router.add_get("/health", answer)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, settings.host, settings.port).start()
        except (OSError, ValueError) as error:
            raise cannot_listen("health", settings, error) from None
        yield
    finally:
        await runner.cleanup()


def _damage_facts(health: Health) -> dict[str, object]:
    """Only the kinds, and no table, row or folder."""
    if not health.damage:
        return {}
    backup = health.way_back and (health.way_back.sound or health.way_back.flawed)
    return {
        "damage": sorted({each.harm for each in health.damage}),
        "way_back": "nekobako restore",
        "backup": backup.name if backup else None,
    }
