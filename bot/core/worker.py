"""The one queue through which everything changes: in order, and with shared commits."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from bot.core.hall import Hall
from bot.core.transaction import Transaction
from storage.database import Unavailable

MOST_JOBS_PER_COMMIT = 256

log = logging.getLogger(__name__)


class _Job(NamedTuple):
    run: Callable[[Transaction], Awaitable[None]]
    failed: Callable[[], object]


class Worker:
    """Jobs work in memory and never wait for a platform, so none holds up another table."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._jobs: asyncio.Queue[_Job] = asyncio.Queue()
        self._unfinished = 0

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
    ) -> None:
        """`run` may be run again after a rollback. `failed` is called if nothing of it is kept."""
        self._unfinished += 1
        self._jobs.put_nowait(_Job(run, failed))

    async def idle(self) -> None:
        await self._jobs.join()

    async def run(self) -> None:
        while True:
            batch = [await self._jobs.get()]
            while not self._jobs.empty() and len(batch) < MOST_JOBS_PER_COMMIT:
                batch.append(self._jobs.get_nowait())
            await self._commit(batch)
            self._unfinished -= len(batch)
            for _ in batch:
                self._jobs.task_done()

    async def _commit(self, batch: Sequence[_Job]) -> None:
        done = [(job, tx) for job in batch if (tx := await self._stage(job))]
        try:
            await self._hall.database.commit()
        except Exception as error:
            log.error("A commit failed: %s", error)
            for _, tx in reversed(done):
                tx.roll_back()
            if len(done) == 1 or isinstance(error, Unavailable):
                for job, _ in done:
                    job.failed()
            else:
                # One input's bad write must not cost the others theirs.
                for job, _ in done:
                    await self._commit([job])
        else:
            for _, tx in done:
                for effect in tx.after_commit:
                    effect()

    async def _stage(self, job: _Job) -> Transaction | None:
        tx = Transaction(self._hall, self.submit)
        try:
            await job.run(tx)
            tx.finish()
        except Exception:
            log.exception("An input failed and was rolled back")
            tx.roll_back()
            job.failed()
            return None
        self._hall.database.stage(tx.writes)
        return tx
