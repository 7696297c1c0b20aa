"""Reading the open tables and the outbox at a start. A damaged row stops nothing but itself."""

import logging
import sqlite3
from collections.abc import Mapping
from contextlib import suppress

from bot.core.chat import Closure, platform_of
from bot.core.delivery.turns import Queue
from bot.core.delivery.windows import views_of
from bot.core.state import damage_notices, readers
from bot.core.state.notes import CLOSED
from bot.core.state.outgoing import queue_for
from bot.core.state.services import Services
from bot.core.text.run_log import worded
from bot.core.text.wording import LANGUAGES
from storage import notes, outbox, tables, timers
from storage.damage import Finding, Harm
from storage.database import Write
from storage.outbox import Letter

TOLD_OF_DAMAGE = "told of damage"  # a subject of notes, by table

log = logging.getLogger(__name__)


async def load_tables(services: Services) -> None:
    await _set_aside_damaged_settings(services)
    models = services.tables.readers
    timed = await timers.load(services.database)
    stored = set()
    async for table_id, row in tables.salvage_open(services.database, timed):
        stored.add(table_id)
        game, body = row or ("", "")
        try:
            table = readers.table(services.table_games[game], models[game], table_id, body)
        except Exception:  # not logged, since it would quote the table's secrets
            log.error(worded("log-table-unreadable", table=table_id))
            harm = Harm.GAME if row and game not in models else Harm.TABLE
            services.database.damage.met.add(Finding(harm, number=table_id))
            await _tell_once(services, table_id, body)
        else:
            services.tables.keep(table, body)
            services.windows.update(table_id, views_of(table))
    mends = [timers.clear(table_id) for table_id in timed.keys() - stored]
    await _store(services, [*mends, *_missing_timers(services, timed), *_served_again(services)])


async def load_outbox(services: Services) -> None:
    for stored in await outbox.resume(services.database):
        letter = _salvaged(stored)
        if letter is not stored:
            services.database.damage.inspected.add(Finding(Harm.ROW, "outbox", stored.id))
        if letter and (courier := services.couriers.get(platform_of(letter.recipient))):
            courier.add(letter, _queue_of(services, letter))
            courier.owe(letter.recipient)


def _queue_of(services: Services, letter: Letter) -> Queue | None:
    """A secret must wait as one, or a stranger's wait would count those that a restart found."""
    queue = queue_for(letter, services.tables.get(letter.table_id or 0))
    return queue if queue is Queue.SECRET else None


def _salvaged(letter: Letter) -> Letter | None:
    """Its text can go without its buttons or picture. A window takes none whose room is unknown."""
    for attempt in (letter, letter._replace(extras=None)):
        with suppress(ValueError):
            readers.letter(attempt._asdict())
            return attempt
    return None


async def _set_aside_damaged_settings(services: Services) -> None:
    """In memory only. The rows are left as stored."""
    for address, language in list(services.languages.items()):
        if language not in LANGUAGES:
            del services.languages[address]
    for rowid, subject, key, body in await notes.rows(services.database):
        try:
            readers.note(subject, body)
        except ValueError:
            services.database.damage.inspected.add(Finding(Harm.ROW, "notes", rowid))
            # A closure that ends at once, or a table that it paused would never go on.
            ended = {Closure.UNAVAILABLE: services.now()} if subject == CLOSED else None
            services.notes.put(subject, key, ended)


def _missing_timers(services: Services, timed: Mapping[int, tuple[str, float]]) -> list[Write]:
    writes = []
    for table_id in services.tables:
        if (timer := services.tables.timer(table_id)) and timer != timed.get(table_id):
            log.warning(worded("log-timer-mended", table=table_id))
            writes.append(timers.set_for(table_id, *timer))
    return writes


def _served_again(services: Services) -> list[Write]:
    """A table that has been mended is told anew of any later damage."""
    told = services.notes.about(TOLD_OF_DAMAGE)
    mended = [key for key in map(str, services.tables) if key in told]
    for key in mended:
        services.notes.put(TOLD_OF_DAMAGE, key, None)
    return [notes.delete(TOLD_OF_DAMAGE, key) for key in mended]


async def _tell_once(services: Services, table_id: int, body: str) -> None:
    if str(table_id) in services.notes.about(TOLD_OF_DAMAGE):
        return
    if letters := await damage_notices.of_unserved(services, table_id, body):
        note = notes.save(TOLD_OF_DAMAGE, str(table_id), True)
        posted = (*map(outbox.add, letters), *map(outbox.vouch_for, letters))
        if not await _store(services, [*posted, note]):  # else `load_outbox` finds them
            for letter in letters:
                services.couriers[platform_of(letter.recipient)].add(letter)


async def _store(services: Services, writes: list[Write]) -> bool:
    """A start goes on without these writes if it must."""
    services.database.stage(writes)
    try:
        await services.database.commit()
    except sqlite3.DatabaseError as error:
        log.error(worded("log-commit-failed", why=error))
        return False
    return True
