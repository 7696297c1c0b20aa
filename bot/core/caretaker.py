"""Brings what platforms report of windows and groups to their tables."""

from collections.abc import Collection, Sequence
from functools import partial

from bot.core import rooms
from bot.core.chat import Address, Message
from bot.core.hall import Hall
from bot.core.transaction import Transaction
from bot.core.windows import Unsafe
from bot.core.wording import Text
from bot.core.worker import Worker
from storage import links

# A blocked window is looked at again after a pause that doubles, since Discord counts refusals.
FIRST_PAUSE = 60
LONGEST_PAUSE = 1800


class Caretaker:
    def __init__(self, hall: Hall, worker: Worker) -> None:
        self._hall = hall
        self._worker = worker
        self._blocked: dict[Address, tuple[float, float]] = {}  # when next, and the pause

    def tick(self) -> None:
        now = self._hall.now()
        for address, (due_at, pause) in list(self._blocked.items()):
            if address not in self._hall.windows.views:
                del self._blocked[address]
            elif due_at <= now:
                pause = min(2 * pause, LONGEST_PAUSE)
                self._blocked[address] = now + pause, pause
                self.tend(address)

    def tend(self, address: Address) -> None:
        async def job(tx: Transaction) -> None:
            for table in tx.tables_at(address):
                rooms.tend(tx, table, address)

        self._worker.submit(job)

    def report(
        self, address: Address, found: Collection[Address] | Unsafe, posted: Sequence[Message]
    ) -> None:
        if isinstance(found, Unsafe):
            self._blocked.setdefault(address, (self._hall.now() + FIRST_PAUSE, FIRST_PAUSE))
        else:
            self._blocked.pop(address, None)

        async def job(tx: Transaction) -> None:
            for table in tx.tables_at(address):
                rooms.note_inside(tx, table, address, found, posted)

        self._worker.submit(job)

    def lost(self, group: Address) -> None:
        async def job(tx: Transaction) -> None:
            for table in tx.tables_at(group):
                table.has_lost_group = True
                tx.say(table.host, Text("group-lost", table=str(table.id)), table)
            if twin := tx.hall.links.pop(group, None):
                del tx.hall.links[twin]
                tx.on_rollback.append(partial(tx.hall.links.update, {group: twin, twin: group}))
                tx.writes.append(links.remove(group, twin))

        self._worker.submit(job)
