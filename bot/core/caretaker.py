"""Brings what platforms report of windows, groups and accounts to their tables."""

from collections.abc import Callable, Collection, Sequence

from bot.core import absence, play, rooms
from bot.core.chat import Address, Message, platform_of
from bot.core.hall import Hall
from bot.core.standstill import Standstill
from bot.core.table import AnyTable, Reach
from bot.core.transaction import Transaction
from bot.core.windows import Unsafe
from bot.core.wording import Text
from bot.core.worker import Worker
from storage import bot_accounts

# A blocked window is looked at again after a pause that doubles, since Discord counts refusals.
FIRST_PAUSE = 60
LONGEST_PAUSE = 1800


class Caretaker:
    def __init__(self, hall: Hall, worker: Worker, standstill: Standstill | None = None) -> None:
        self._hall = hall
        self._standstill = standstill or Standstill(worker)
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

        def without_storage() -> None:
            """An intruder cannot be left inside until the disk works again."""
            unstored = Transaction(self._hall)
            for table in self._hall.tables.open_at(address):
                rooms.tend(unstored, table, address)
            for effect in unstored.after_commit:
                effect()

        self._standstill.insist(job, without_storage)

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

        self._standstill.insist(job)

    def lost(self, group: Address) -> None:
        async def job(tx: Transaction) -> None:
            for table in tx.tables_at(group):
                if tx.hall.is_duel(table):
                    _leave_group(tx, table, group)
                else:
                    table.has_lost_group = True
                    tx.say(table.host, Text("group-lost", table=str(table.id)), table)
            tx.unlink(group)

        self._standstill.insist(job)

    def left(self, account: Address, was_in: Callable[[Address], bool]) -> None:
        async def job(tx: Transaction) -> None:
            for table in tx.tables_at(account):
                if any(map(was_in, table.groups)) and not tx.hall.is_duel(table):
                    await absence.note_leaving(tx, table, account)

        self._standstill.insist(job)

    def serving_as(self, account: Address) -> None:
        platform = platform_of(account)

        async def job(tx: Transaction) -> None:
            last = await bot_accounts.last(tx.hall.database, platform)
            if last != account:
                tx.writes.append(bot_accounts.note(platform, account))
            for table_id in () if last in (None, account) else tx.hall.tables:
                if (table := tx.edit(table_id)) and platform in table.platforms:
                    _start_afresh(tx, table, platform)

        self._standstill.insist(job)

    def restored(self, told: Callable[[], object]) -> None:
        async def job(tx: Transaction) -> None:
            for table in filter(None, map(tx.edit, tx.hall.tables)):
                people = table.people.values() if table.in_play else ()
                for address in dict.fromkeys((*table.groups, *people)):
                    tx.say(address, Text("restored"), table)
            tx.after_commit.append(told)

        self._standstill.insist(job)


def _leave_group(tx: Transaction, duel: AnyTable, lost: Address) -> None:
    """Those who played there go on by DM."""
    surviving = [group for group in duel.groups if group != lost]
    stranded = {
        a for a in duel.people.values() if not surviving or platform_of(a) == platform_of(lost)
    }
    duel.twins.pop(duel.group, None)
    duel.group, duel.by_dm = next(iter(surviving), duel.host), not surviving
    duel.followers |= stranded
    duel.phase.unheard.clear()
    for account in sorted(stranded):
        tx.say(account, Text("duel-goes-on-by-dm", table=str(duel.id)), duel)


def _start_afresh(tx: Transaction, table: AnyTable, platform: str) -> None:
    """Nobody is a friend of the new account yet, so the phase waits until they hear from it."""
    tx.broadcast(table, Text("new-account"))
    people = {s: a for s, a in table.people.items() if platform_of(a) == platform}
    if tx.hall.is_duel(table):
        return
    if not table.in_play:
        for seat, account in people.items():
            table.players[seat].reach = Reach.TESTING
            tx.say(account, Text("new-account"), table, topic=play.TEST_DM)
        return
    stage = play.stage_of(tx, table)
    briefed = [seat for seat in people if stage.is_secret and seat in stage.awaited]
    table.phase.unheard |= {people[seat] for seat in briefed}
    table.phase.may_miss = max(table.phase.may_miss, len(briefed) // 2)
    play.brief(tx, table, briefed)
