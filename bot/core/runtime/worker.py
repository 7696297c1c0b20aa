"""The one queue through which everything changes: in order, and with shared commits."""

import asyncio
import logging
import traceback
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from pydantic import ValidationError

from bot.core.party import panels
from bot.core.state import damage_notices
from bot.core.state.services import Services
from bot.core.state.transaction import Transaction
from bot.core.text.run_log import worded
from storage import tables
from storage.damage import is_corruption
from storage.database import Unavailable

MOST_JOBS_PER_COMMIT = 256
LONGEST_WAIT = 0.02

log = logging.getLogger(__name__)


class _Job(NamedTuple):
    run: Callable[[Transaction], Awaitable[None]]
    failed: Callable[[], object]


class Worker:
    """Jobs work in memory and never wait for a platform, so none holds up another table."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self.database = services.database
        self._jobs: deque[_Job] = deque()
        self._unfinished = 0
        self._stirred = asyncio.Event()
        self._finished = asyncio.Event()
        self._alarm: asyncio.TimerHandle | None = None
        self._watchers = 0  # waiting for it to be idle

    @property
    def is_idle(self) -> bool:
        return not self._unfinished

    @property
    def backlog(self) -> int:
        return self._unfinished

    def submit(
        self,
        run: Callable[[Transaction], Awaitable[None]],
        failed: Callable[[], object] = lambda: None,
        *,
        can_wait: bool = False,
    ) -> None:
        """`run` may be run again after a rollback. `failed` is called if nothing of it is kept.

        One that `can_wait` does so for a moment, to share the next input's commit.
        """
        self._unfinished += 1
        self._finished.clear()
        self._jobs.append(_Job(run, failed))
        if self._watchers or not can_wait:
            self._stirred.set()
        elif self._alarm is None:
            self._alarm = asyncio.get_running_loop().call_later(LONGEST_WAIT, self._stirred.set)

    async def idle(self) -> None:
        self._watchers += 1
        try:
            while self._unfinished:
                self._stirred.set()
                await self._finished.wait()
        finally:
            self._watchers -= 1

    async def run(self) -> None:
        while await self._stirred.wait():
            if len(self._jobs) <= MOST_JOBS_PER_COMMIT:
                self._stirred.clear()
            if self._alarm:
                self._alarm.cancel()
                self._alarm = None
            count = min(len(self._jobs), MOST_JOBS_PER_COMMIT)
            await self._commit([self._jobs.popleft() for _ in range(count)])
            self._unfinished -= count
            if not self._unfinished:
                self._finished.set()

    async def _commit(self, batch: Sequence[_Job]) -> None:
        done: list[tuple[_Job, Transaction]] = []
        for job in batch:
            staged = await self._stage(job)
            if done and isinstance(staged, Exception) and is_corruption(staged):
                # Its read ran the earlier jobs' writes, and the damage may lie under one of those.
                await self._keep(done)
                done, staged = [], await self._stage(job)
            if isinstance(staged, Exception):
                _log_failure(staged)
                self.database.damage.is_suspected = True
                job.failed()
            else:
                done.append((job, staged))
        await self._keep(done)

    async def _keep(self, done: Sequence[tuple[_Job, Transaction]]) -> None:
        try:
            await self.database.commit()
        except Exception as error:
            log.error(worded("log-commit-failed", why=error))
            self.database.damage.is_suspected |= not isinstance(error, Unavailable)
            changed = tables.saved_by(write for _, tx in done for write in tx.writes)
            for _, tx in reversed(done):
                tx.roll_back()
            if len(done) == 1 or isinstance(error, Unavailable):
                for job, _ in done:
                    job.failed()
                # Where a job changed many tables, there is no telling whose data is damaged.
                if is_corruption(error) and len(changed) == 1:
                    damage_notices.stall(self._services, changed[0], holds_clock=True)
            else:
                # One input's bad write must not cost the others theirs.
                for job, _ in done:
                    await self._commit([job])
        else:
            for _, tx in done:
                tx.carry_out_effects()

    async def _stage(self, job: _Job) -> Transaction | Exception:
        tx = Transaction(self._services, self.submit)
        try:
            await job.run(tx)
            panels.refresh(tx)
            tx.finish()
        except Exception as error:
            tx.roll_back()
            return error
        self.database.stage(tx.writes)
        return tx


def _log_failure(error: Exception) -> None:
    if isinstance(error, ValidationError):  # its message quotes the row, secrets and all
        where = "".join(traceback.format_tb(error.__traceback__))
        log.error("%s\n%s", worded("log-input-invalid", model=error.title), where)
    else:
        log.error(worded("log-input-failed"), exc_info=error)
