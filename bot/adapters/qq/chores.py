"""Calls that an event sets off. They run beside the socket's loop, which brings their answers."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any, TypeVar

from bot.core.text.run_log import worded

_T = TypeVar("_T")

log = logging.getLogger(__name__)


class Chores:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self, chore: Coroutine[Any, Any, _T]) -> asyncio.Task[_T]:
        task = asyncio.create_task(chore)
        self._tasks.add(task)
        task.add_done_callback(self._note_end)
        return task

    async def finished(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    def cancel(self) -> None:
        for task in self._tasks:
            task.cancel()

    def _note_end(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error(worded("log-follow-up-failed"), exc_info=error)
