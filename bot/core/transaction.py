"""All that one input changes and says. It is committed whole or not at all."""

from collections.abc import Callable, Mapping
from functools import partial

from bot.core.chat import Address, Kind, platform_of
from bot.core.courier import Courier
from bot.core.game import AnyGame
from bot.core.hall import Hall
from bot.core.table import AnyTable
from bot.core.wording import Deadline, Wording, lines, render
from storage import history, journal, outbox, tables, timers
from storage.database import Write
from storage.outbox import Letter

GAME_LETTER_LIFE = 14 * 24 * 3600
LOOSE_LETTER_LIFE = 3600  # for one that belongs to no table


class Transaction:
    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        self.now = hall.now()
        self.asked_in: Address | None = None  # the chat of the input, if there is one
        self.writes: list[Write] = []
        self.after_commit: list[Callable[[], object]] = []
        self.on_rollback: list[Callable[[], object]] = []
        self._touched: dict[int, tuple[AnyTable, str | None]] = {}

    def edit(self, table_id: int) -> AnyTable | None:
        """An open table, which is saved or restored with this transaction."""
        table = self.hall.tables.get(table_id)
        if table and table_id not in self._touched:
            self._touched[table_id] = table, self.hall.tables.saved_body(table_id)
        return table

    def add_table(self, table: AnyTable) -> None:
        self._touched[table.id] = table, None

    def game(self, table: AnyTable) -> AnyGame:
        return self.hall.games[table.game]

    def courier(self, address: Address) -> Courier:
        return self.hall.couriers[platform_of(address)]

    def deadline(self, table: AnyTable) -> Deadline:
        return Deadline(table.phase.deadline, self.now)

    def record(self, table: AnyTable, kind: journal.Kind, body: Mapping[str, object]) -> None:
        self.writes.append(journal.append(table.id, self.now, kind, body))

    def say(
        self,
        recipient: Address,
        wording: Wording,
        table: AnyTable | None = None,
        kind: Kind = Kind.NOTICE,
        topic: str | None = None,
    ) -> None:
        """With a `topic`, it replaces what is still waiting to be said of that at this table."""
        courier = self.courier(recipient)
        if kind is Kind.REPLY and recipient != self.asked_in:
            kind = Kind.NOTICE  # a teammate's copy of a receipt
        life, table_id, phase = LOOSE_LETTER_LIFE, None, None
        if table:
            life, table_id, phase = GAME_LETTER_LIFE, table.id, table.phase.serial
            if recipient != table.group and {*self.hall.tables.at(recipient)} - {table.id}:
                label = f"[{table.label}]"
                wording = lines(wording, label) if kind is Kind.CARD else lines(label, wording)
            if topic:
                self.unsay(recipient, table, topic)
                topic = f"{table.id}:{topic}"
        for text in courier.split(self.render(wording, recipient, table)):
            number = next(self.hall.letter_ids)
            letter = Letter(number, recipient, kind, text, self.now + life, topic, table_id, phase)
            self.writes.append(outbox.add(letter))
            self.after_commit.append(partial(courier.add, letter))

    def unsay(self, recipient: Address, table: AnyTable, topic: str) -> None:
        topic = f"{table.id}:{topic}"
        self.writes.append(outbox.retract(recipient, topic))
        self.after_commit.append(partial(self.courier(recipient).retract, recipient, topic))

    def announce(self, table: AnyTable, wording: Wording, kind: Kind = Kind.ANNOUNCEMENT) -> None:
        """Tell the group, and keep it in every seat's history."""
        self.say(table.group, wording, table, kind)
        if table.in_play:
            text = self.render(wording, table.group, table)
            self.writes.append(history.add(table.id, history.EVERYONE, text, is_chat=False))

    def confide(self, table: AnyTable, seat: int, wording: Wording, kind: Kind) -> None:
        """Tell one seat, and keep it in that seat's history."""
        if account := table.players[seat].account:
            text = self.render(wording, account, table)
            self.say(account, text, table, kind)
            self.writes.append(history.add(table.id, seat, text, is_chat=kind is Kind.CHAT))

    def render(self, wording: Wording, reader: Address, table: AnyTable | None = None) -> str:
        language = self.hall.language_of(reader, table.group if table else None)
        return render(wording, language, self.hall.settings.timezone)

    def finish(self) -> None:
        """Add the writes for each table that has changed, and for its timer."""
        for table, before in self._touched.values():
            body = table.model_dump_json()
            if body == before:
                continue
            self.writes.append(tables.save(table.id, table.game, body, is_open=table.is_open))
            if table.is_open:
                self.hall.tables.keep(table, body)
                platform = platform_of(table.group)
                self.writes.append(timers.set_for(table.id, platform, table.phase.wake_at))
            else:
                self.hall.tables.drop(table.id)
                self.writes.append(timers.clear(table.id))
                if not table.in_play:
                    self.writes.append(tables.delete(table.id))

    def roll_back(self) -> None:
        """Put memory back as it was. The transaction is then as good as new."""
        for undo in reversed(self.on_rollback):
            undo()
        for table, before in self._touched.values():
            if before is None:
                self.hall.tables.drop(table.id)
            else:
                self.hall.tables.load(table.game, before)
        self.writes, self.after_commit, self.on_rollback, self._touched = [], [], [], {}
