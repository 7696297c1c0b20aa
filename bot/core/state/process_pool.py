"""Long computations, in other processes, so that no table waits for them."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import nullcontext
from multiprocessing.context import SpawnContext, SpawnProcess
from pathlib import Path
from types import ModuleType
from typing import NamedTuple, TypeVar

from bot.core.text.run_log import worded

T = TypeVar("T")

MOST_PROCESSES = 4
_PACKAGES = str(Path(__file__).parents[3])

log = logging.getLogger(__name__)


class InTurn(NamedTuple):
    """The name of a long job. Such jobs run one at a time, in the order in which they came."""

    owner: str


class _Process(SpawnProcess):
    def start(self) -> None:
        """Without the main script, which in a NoneBot project is a `bot.py` that loads plugins."""
        main, path = sys.modules["__main__"], sys.path
        sys.modules["__main__"], sys.path = ModuleType("__main__"), [_PACKAGES, *path]
        try:
            super().start()
        finally:
            sys.modules["__main__"], sys.path = main, path


class _Context(SpawnContext):
    Process = _Process


class ProcessPool:
    """Its processes start with the first job. A job is lost at a restart."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._jobs: dict[Hashable, asyncio.Task[None]] = {}
        self._turn = asyncio.Lock()

    @property
    def is_idle(self) -> bool:
        return not self._jobs

    async def idle(self) -> None:
        if self._jobs:
            await asyncio.wait(self._jobs.values())

    def is_busy_with(self, name: Hashable) -> bool:
        return name in self._jobs

    def start(self, name: Hashable, job: Callable[[], T], then: Callable[[T], object]) -> None:
        """`job` must be picklable. Nothing happens while one of that name is under way."""
        if name not in self._jobs:
            self._jobs[name] = asyncio.create_task(self._run(name, job, then))

    def close(self) -> None:
        for task in self._jobs.values():
            task.cancel()
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)

    def _executor(self) -> ProcessPoolExecutor:
        if self._pool is None:
            # Two at least, so that one long job holds up no other. Forking would copy locks.
            processes = min(max(2, os.cpu_count() or 1), MOST_PROCESSES)
            context = _Context()
            self._pool = ProcessPoolExecutor(processes, context, _prepare_process)
        return self._pool

    async def _run(self, name: Hashable, job: Callable[[], T], then: Callable[[T], object]) -> None:
        try:
            async with self._turn if isinstance(name, InTurn) else nullcontext():
                then(await asyncio.get_running_loop().run_in_executor(self._executor(), job))
        except Exception as error:
            log.exception(worded("log-computation-failed"))
            if isinstance(error, BrokenExecutor):
                self._pool = None
        finally:
            del self._jobs[name]


def _prepare_process() -> None:
    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    if sys.platform != "win32":
        os.nice(5)  # the referee comes first
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
