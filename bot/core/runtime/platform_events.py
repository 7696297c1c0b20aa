"""Brings what platforms report of windows, groups and accounts to their tables."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from functools import partial

from bot.core import closures
from bot.core.chat import Address, Closure, Incoming, Message, platform_of
from bot.core.delivery.windows import Unsafe
from bot.core.kinds import lifecycle_of
from bot.core.model.party_table import PartyTable
from bot.core.party import rooms
from bot.core.runtime.clock import Clock
from bot.core.runtime.storage_outage import StorageOutage
from bot.core.runtime.worker import Worker
from bot.core.state.notes import CLOSED, GREETED
from bot.core.state.services import Services
from bot.core.state.transaction import Transaction
from bot.core.text.wording import Text, Wording, render
from storage import bot_accounts

# A blocked window is looked at again after a pause that doubles, since Discord counts refusals.
FIRST_PAUSE = 60
LONGEST_PAUSE = 1800
GREET_AGAIN_AFTER = 3600  # a join notice may come several times


class PlatformEvents:
    def __init__(
        self,
        services: Services,
        worker: Worker,
        storage_outage: StorageOutage | None = None,
        clock: Clock | None = None,
    ) -> None:
        self._clock = clock
        self._services = services
        self._worker = worker
        self._storage_outage = storage_outage or StorageOutage(worker)
        self._blocked: dict[Address, tuple[float, float]] = {}  # when next, and the pause

    def tick(self) -> None:
        now = self._services.now()
        if self._services.notes.about(CLOSED):
            self._worker.submit(closures.end_those_due, can_wait=True)
        for address, (due_at, pause) in list(self._blocked.items()):
            if address not in self._services.windows.views:
                del self._blocked[address]
            elif due_at <= now:
                pause = min(2 * pause, LONGEST_PAUSE)
                self._blocked[address] = now + pause, pause
                self.tend(address)

    def tend(self, address: Address) -> None:
        async def job(tx: Transaction) -> None:
            for table in tx.party_tables_at(address):
                rooms.tend(tx, table, address)

        def without_storage() -> None:
            """An intruder cannot be left inside until the disk works again."""
            unstored = Transaction(self._services)
            for table in self._services.party_tables_at(address):
                rooms.tend(unstored, table, address)
            unstored.carry_out_effects()

        self._storage_outage.insist(job, without_storage)

    def report(
        self, address: Address, found: Collection[Address] | Unsafe, posted: Sequence[Message]
    ) -> None:
        if isinstance(found, Unsafe):
            self._blocked.setdefault(address, (self._services.now() + FIRST_PAUSE, FIRST_PAUSE))
        else:
            self._blocked.pop(address, None)

        async def job(tx: Transaction) -> None:
            for table in tx.party_tables_at(address):
                rooms.note_inside(tx, table, address, found, posted)

        self._storage_outage.insist(job)

    def lost(self, group: Address) -> None:
        self.closed(group, Closure.LOST, None)

    def closed(self, chat: Address, closure: Closure, seconds: float | None) -> None:
        async def job(tx: Transaction) -> None:
            if self._clock and not closures.of(tx, chat):
                self._clock.make_up_so_far(tx, platform_of(chat))
            closures.close(tx, chat, closure, seconds)

        self._services.couriers[platform_of(chat)].hold(chat)  # at once, and not after a commit
        self._storage_outage.insist(job)

    def reopened(self, chat: Address, ended: Collection[Closure]) -> None:
        async def job(tx: Transaction) -> None:
            closures.reopen(tx, chat, ended)

        self._storage_outage.insist(job)

    def joined(self, group: Address) -> None:
        async def job(tx: Transaction) -> None:
            closures.reopen(tx, group)
            is_known = tx.services.tables.at(group) or tx.services.notes.is_switched_off(group)
            greeted = tx.services.notes.about(GREETED).get(group, -GREET_AGAIN_AFTER)
            if not is_known and abs(tx.now - greeted) >= GREET_AGAIN_AFTER:
                tx.note(GREETED, group, tx.now)
                tx.send(group, Text("hello"))

        self._storage_outage.insist(job)

    def tell_organisers(self, table_id: int, trouble: Wording) -> None:
        async def job(tx: Transaction) -> None:
            table, told = tx.edit(table_id), render(trouble, "en")
            if isinstance(table, PartyTable) and told not in table.troubles_told:
                table.troubles_told.add(told)
                for account in table.organisers:
                    tx.send(account, Text("trouble", table=table.label, reason=trouble), table)

        self._storage_outage.insist(job)

    def keep_note(self, subject: str, key: str, value: object) -> asyncio.Future[bool]:
        """The future says whether it has been stored."""
        is_stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()

        def answer(outcome: bool) -> None:
            if not is_stored.done():  # or its waiter was cancelled
                is_stored.set_result(outcome)

        async def job(tx: Transaction) -> None:
            tx.note(subject, key, value)
            tx.after_commit.append(partial(answer, True))

        self._worker.submit(job, partial(answer, False))
        return is_stored

    def left(self, account: Address, was_in: Callable[[Address], bool]) -> None:
        async def job(tx: Transaction) -> None:
            for table in tx.tables_at(account):
                if any(map(was_in, table.groups)):
                    await lifecycle_of(tx.services, table.game).note_leaving(tx, table, account)

        self._storage_outage.insist(job)

    def returned(self, account: Address, is_in: Callable[[Address], bool]) -> None:
        async def job(tx: Transaction) -> None:
            for table in tx.tables_at(account):
                if any(map(is_in, table.groups)):
                    lifecycle_of(tx.services, table.game).note_return(tx, table, account)

        self._storage_outage.insist(job)

    def note_presence(self, incoming: Incoming) -> None:
        """Any fresh line shows that its chat works and its writer is there, notice or no notice."""
        if incoming.age or incoming.is_private:
            return
        if self._services.notes.is_closed(incoming.chat):
            self.reopened(incoming.chat, (Closure.LOST, Closure.UNAVAILABLE))
        tables = self._services.party_tables_at(incoming.chat)
        if any(incoming.sender in table.left_group for table in tables):
            self.returned(incoming.sender, incoming.chat.__eq__)

    def serving_as(self, account: Address) -> None:
        platform = platform_of(account)

        async def job(tx: Transaction) -> None:
            last = await bot_accounts.last(tx.services.database, platform)
            if last != account:
                tx.writes.append(bot_accounts.note(platform, account))
            for table_id in () if last in (None, account) else tx.services.tables:
                if (table := tx.edit(table_id)) and platform in table.platforms:
                    lifecycle_of(tx.services, table.game).note_new_account(tx, table, platform)

        self._storage_outage.insist(job)

    def restored(self, told: Callable[[], object]) -> None:
        async def job(tx: Transaction) -> None:
            for table in filter(None, map(tx.edit, tx.services.tables)):
                people = table.people.values() if table.in_play else ()
                for address in dict.fromkeys((*table.groups, *people)):
                    tx.send(address, Text("restored"), table)
            tx.after_commit.append(told)

        self._storage_outage.insist(job)
