"""Fires the timers, but only for time in which players could reach the bot."""

import logging
import sqlite3
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import TypeVar

from bot.core.kinds import lifecycle_of
from bot.core.lifecycle import deadlines
from bot.core.runtime.storage_outage import StorageOutage
from bot.core.runtime.worker import Worker
from bot.core.state import damage_notices
from bot.core.state.services import Services
from bot.core.state.table_rows import Rows
from bot.core.state.transaction import Job, Transaction
from bot.core.text.run_log import worded
from bot.core.text.wording import Text
from storage import alarms, tables, timers
from storage.damage import Finding, Harm, Stall, is_corruption

NOTE_PRESENCE_EVERY = 5
LONGEST_GAP = 30  # between ticks; beyond it the machine slept or its clock jumped
PAUSE_AFTER_FAILURE = 60
WORTH_TELLING = 60
SWEEP_EVERY = 5

_MENDED_FROM_MEMORY = (Harm.TABLE, Harm.GAME, Harm.TIMER)

T = TypeVar("T")

log = logging.getLogger(__name__)


class Clock:
    def __init__(
        self,
        worker: Worker,
        last_seen: dict[str, float],
        storage_outage: StorageOutage | None = None,
    ) -> None:
        self._worker = worker
        self._storage_outage = storage_outage or StorageOutage(worker)
        self._last_seen = last_seen
        self._online: set[str] = set()
        self._away_since: dict[str, float] = {}  # until the other platforms have been told
        self._failed_at: dict[Hashable, float] = {}
        self._ticked_at = self._swept_at = 0.0
        self._failed_rings: set[int] = set()  # the tables whose last ring failed

    async def connected(self, platform: str, tx: Transaction) -> None:
        if platform not in self._online:
            # Should this be rolled back, the next tick finds the gap and gives it back.
            self._online.add(platform)
            self._give_back(tx, platform)

    async def disconnected(self, platform: str, tx: Transaction) -> None:
        if platform in self._online:
            if not self._storage_outage.is_on:
                self._keep_up(tx, platform, every=0)
            self._away_since[platform] = tx.now
        self._online.discard(platform)

    def make_up_so_far(self, tx: Transaction, platform: str) -> None:
        """For news that a platform replays before it is back, which may pause and resume tables."""
        if platform not in self._online:
            self._give_back(tx, platform)

    def was_set_back(self, now: float) -> bool:
        """Since the last tick, by enough for the next to mend the deadlines."""
        return any(self._last_seen.get(each, now) - now > LONGEST_GAP for each in self._online)

    async def tick(self, tx: Transaction) -> None:
        database = tx.services.database
        database.watch_files()
        if database.damage.is_file_lost:
            for table_id in {*tx.services.tables} - database.damage.stalls.keys():
                damage_notices.stall(tx.services, table_id, holds_clock=True)
            return
        if self._storage_outage.is_on:
            self._storage_outage.try_storage(tx, self._make_good)
            return
        self._failed_at = {
            n: at for n, at in self._failed_at.items() if 0 <= tx.now - at < PAUSE_AFTER_FAILURE
        }
        for platform, since in list(self._away_since.items()):
            if platform in self._online or tx.now - since >= WORTH_TELLING:
                del self._away_since[platform]
                self._tell_of_outage(tx, platform)
        due: list[int] = []
        for platform in self._online:
            self._keep_up(tx, platform, NOTE_PRESENCE_EVERY)
            due += await _unless_damaged(timers.due(database, platform, tx.now))
        if abs(tx.now - self._swept_at) >= SWEEP_EVERY:
            due += self._sweep(tx)
        for table_id in dict.fromkeys(due):
            failed = partial(self._ring_failed, tx.services, table_id)
            self._queue(tx, table_id, partial(self._ring, table_id), failed)
        if tx.now < self._ticked_at - LONGEST_GAP:  # set back, so alarms may be far off
            for name, each in tx.services.worlds.items():
                self._queue(tx, name, each.wake)
        self._ticked_at = tx.now
        ringing = await _unless_damaged(alarms.due(database, tx.now)) if self._online else []
        for world, key in ringing:
            if world in tx.services.worlds:
                self._queue(tx, (world, key), partial(_ring_alarm, world, key))

    def _sweep(self, tx: Transaction) -> list[int]:
        """Sets memory against what is stored. Returns the tables that are due, row or no row."""
        self._swept_at = tx.now
        open_tables, damage = tx.services.tables, tx.services.database.damage
        self._failed_rings.intersection_update(open_tables)
        for table_id, stall in list(damage.stalls.items()):
            if (table := open_tables.get(table_id)) is None or table.phase.serial != stall.phase:
                del damage.stalls[table_id]
        for found in list(damage.inspected):
            if found.harm in _MENDED_FROM_MEMORY and open_tables.get(found.number):
                self._queue(tx, found, partial(_store_again, found))
        return [
            table_id
            for table_id in open_tables
            if (timer := open_tables.timer(table_id))
            and timer[0] in self._online
            and timer[1] <= tx.now
        ]

    def _queue(
        self,
        tx: Transaction,
        timer: Hashable,
        ring: Job,
        on_failure: Callable[[], object] = lambda: None,
    ) -> None:
        """As a job of its own, so that its failure stops no other."""

        def failed() -> None:
            self._failed_at[timer] = tx.now
            on_failure()

        if timer not in self._failed_at:
            tx.after_commit.append(partial(self._worker.submit, ring, failed))

    async def _ring(self, table_id: int, tx: Transaction) -> None:
        table = tx.edit(table_id)
        if table is None or not table.platforms <= self._online or self._storage_outage.is_on:
            return
        damage = tx.services.database.damage
        if damage.is_file_lost:
            return
        if damage.stalls.get(table_id) != Stall(table.phase.serial, holds_clock=True):
            await lifecycle_of(tx.services, table.game).ring(tx, table)
            tx.after_commit.append(partial(damage.stalls.pop, table_id, None))
            tx.after_commit.append(partial(self._failed_rings.discard, table_id))
        elif table.phase.paused_at is None and table.phase.wake_at <= tx.now:
            # Nobody loses a phase in which an order could not be stored.
            deadlines.postpone(tx, table, max(table.phase.deadline, tx.now + table.phase.length))

    def _ring_failed(self, services: Services, table_id: int) -> None:
        """Once may be chance. After twice in a row, the phase is not going to end."""
        if self._storage_outage.is_on:
            return
        if table_id in self._failed_rings and table_id not in services.database.damage.stalls:
            damage_notices.stall(services, table_id, holds_clock=False)
        self._failed_rings.add(table_id)

    async def _make_good(self, tx: Transaction) -> None:
        self._failed_at.clear()
        for platform in self._online:
            self._give_back(tx, platform)

    def _tell_of_outage(self, tx: Transaction, platform: str) -> None:
        for table_id in () if platform in self._online else tx.services.tables:
            table = tx.services.tables.get(table_id)
            if table and len(table.groups) > 1 and platform in table.platforms:
                news = Text("platform-away", platform=Text(f"platform-{platform}"))
                tx.broadcast(table, news, topic="outage")

    def _keep_up(self, tx: Transaction, platform: str, every: float) -> None:
        gap = tx.now - self._last_seen.get(platform, tx.now)
        if abs(gap) > LONGEST_GAP:
            self._give_back(tx, platform)
        elif gap >= every:
            self._note_presence(tx, platform)

    def _give_back(self, tx: Transaction, platform: str) -> None:
        away_since = self._last_seen.get(platform, tx.now)
        for table_id in tx.services.tables:
            table = tx.services.tables.get(table_id)
            if table is None or platform not in table.platforms:
                continue
            if away_since <= tx.now:
                # A shared table has stood still since the first of its platforms went away.
                others = (self._last_seen.get(p, tx.now) for p in table.platforms - self._online)
                since = min((away_since, *others))
            elif platform == min(table.platforms):  # the clock was set back: mend it once
                since = away_since
            else:
                continue
            if tx.services.database.damage.may_fail_writes:
                # Each by itself, or one table's damaged page would stop every clock.
                alone = partial(_give_back_alone, table_id, since)
                tx.after_commit.append(partial(self._worker.submit, alone))
            else:
                tx.edit(table_id)
                deadlines.give_back(tx, table, since)
        self._note_presence(tx, platform)

    def _note_presence(self, tx: Transaction, platform: str) -> None:
        before = self._last_seen.get(platform, tx.now)
        tx.on_rollback.append(partial(self._last_seen.__setitem__, platform, before))
        self._last_seen[platform] = tx.now
        write = timers.note_presence(platform, tx.now)

        async def alone(later: Transaction) -> None:
            later.writes.append(write)

        if tx.services.database.damage.may_fail_writes:  # or it would take each tick with it
            tx.after_commit.append(partial(self._worker.submit, alone))
        else:
            tx.writes.append(write)


async def _unless_damaged(read: Awaitable[list[T]]) -> list[T]:
    """The database notes the damage, and the rest of the tick goes on."""
    try:
        return await read
    except sqlite3.DatabaseError as error:
        if not is_corruption(error):
            raise
        return []


async def _give_back_alone(table_id: int, away_since: float, tx: Transaction) -> None:
    if table := tx.edit(table_id):
        deadlines.give_back(tx, table, away_since)


async def _store_again(found: Finding, tx: Transaction) -> None:
    """A row that was damaged after the start, while its table is whole in memory."""
    open_tables, table_id = tx.services.tables, found.number
    table, timer = open_tables.get(table_id), open_tables.timer(table_id)
    if table and timer:
        tx.writes += [
            tables.delete(table_id),  # a save leaves the row's game as it is
            *Rows.of(table).writes(table, None),
            timers.set_for(table_id, *timer),
        ]
        tx.after_commit.append(partial(tx.services.database.damage.inspected.discard, found))
        tx.after_commit.append(
            partial(log.warning, worded("log-table-stored-again", table=table_id))
        )


async def _ring_alarm(world: str, key: str, tx: Transaction) -> None:
    due_at = await alarms.due_at(tx.services.database, world, key)
    if due_at is not None and due_at <= tx.now:  # else it was dealt with while this was queued
        tx.writes.append(alarms.clear(world, key))
        await tx.services.worlds[world].ring(tx, key, due_at)
