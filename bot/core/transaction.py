"""All that one input changes and says. It is committed whole or not at all."""

from collections.abc import Awaitable, Callable, Hashable, Iterable, Mapping, Sequence
from datetime import tzinfo
from functools import partial
from typing import TypeVar
from zoneinfo import ZoneInfo

from bot.core.chat import Address, Control, Extras, Figure, Incoming, Kind, is_window, platform_of
from bot.core.duels.game import AnyDuel
from bot.core.game import AnyGame, Choice
from bot.core.hall import Hall
from bot.core.lanes import COPY
from bot.core.sheets import Drawing, Sheet
from bot.core.table import AnyTable
from bot.core.windows import views_of
from bot.core.wording import Deadline, Joined, Wording, lines, render
from storage import history, journal, links, outbox, tables, timers
from storage.database import Write
from storage.outbox import Letter

GAME_LETTER_LIFE = 14 * 24 * 3600
LOOSE_LETTER_LIFE = 3600  # for one that belongs to no table

_NO_EXTRAS = Extras()

T = TypeVar("T")
Job = Callable[["Transaction"], Awaitable[None]]


class Transaction:
    def __init__(self, hall: Hall, submit: Callable[[Job], object] | None = None) -> None:
        self.hall = hall
        self._submit = submit
        self.now = hall.now()
        self.incoming: Incoming | None = None  # None for a timer or a report
        self.has_replied = False
        self.moderator: Address | None = None  # who is taking the next step, if not a player
        self.writes: list[Write] = []
        self.after_commit: list[Callable[[], object]] = []
        self.on_rollback: list[Callable[[], object]] = []
        self._touched: dict[int, tuple[AnyTable, str | None]] = {}

    @property
    def asked_in(self) -> Address | None:
        return self.incoming.reply_to if self.incoming else None

    @property
    def in_window(self) -> bool:
        return self.asked_in is not None and is_window(self.asked_in)

    def is_asker(self, table: AnyTable, seat: int) -> bool:
        """Whether this seat sent the input, and did so in private."""
        incoming = self.incoming
        return bool(incoming and incoming.is_private and table.seat_of(incoming.sender) == seat)

    def edit(self, table_id: int) -> AnyTable | None:
        """An open table, which is saved or restored with this transaction."""
        table = self.hall.tables.get(table_id)
        if table and table_id not in self._touched:
            self._touched[table_id] = table, self.hall.tables.saved_body(table_id)
        return table

    def tables_at(self, address: Address) -> list[AnyTable]:
        return [
            table for table_id in self.hall.tables.at(address) if (table := self.edit(table_id))
        ]

    def add_table(self, table: AnyTable) -> None:
        self._touched[table.id] = table, None

    def unlink(self, address: Address) -> Address | None:
        """Returns what it was linked to, if anything."""
        if twin := self.hall.links.pop(address, None):
            del self.hall.links[twin]
            self.on_rollback.append(partial(self.hall.links.update, {address: twin, twin: address}))
            self.writes.append(links.remove(address, twin))
        return twin

    def game(self, table: AnyTable) -> AnyGame:
        return self.hall.games[table.game]

    def duel(self, table: AnyTable) -> AnyDuel:
        return self.hall.duels[table.game]

    def compute(
        self,
        name: Hashable,
        job: Callable[[], T],
        then: Callable[[T, "Transaction"], Awaitable[None]],
    ) -> None:
        """Once this is committed, run `job` in the workshop, and `then` in a new transaction."""

        def hand_in(result: T) -> None:
            assert self._submit
            self._submit(partial(then, result))

        self.after_commit.append(partial(self.hall.workshop.start, name, job, hand_in))

    def deadline(self, table: AnyTable) -> Deadline:
        """While paused, as it would be on resuming now."""
        standstill = self.now - (table.phase.paused_at or self.now)
        return Deadline(table.phase.deadline + standstill, self.now)

    def zone(self, table: AnyTable | None) -> tzinfo | None:
        chosen = table.rules.timezone if table else None
        return ZoneInfo(chosen) if chosen else self.hall.settings.timezone

    def record(self, table: AnyTable, kind: journal.Kind, body: Mapping[str, object]) -> None:
        self.writes.append(journal.append(table.id, self.now, kind, body))

    def say(
        self,
        recipient: Address,
        wording: Wording,
        table: AnyTable | None = None,
        kind: Kind = Kind.NOTICE,
        topic: str | None = None,
        *,
        choices: Sequence[Choice] = (),
        accounts: Iterable[Address] = (),
        picture: Sheet[Wording] | None = None,
        file: tuple[str, str] | None = None,
        figure: tuple[str, Drawing, Wording] | None = None,
    ) -> None:
        """With a `topic`, it replaces what is still waiting to be said of that at this table.

        A `figure` is a game, its drawing and a caption; the wording is then its fall-back.
        If the recipient is a window that cannot take it, it goes to the `accounts` instead.
        """
        reader, is_copy = recipient, False
        if self.incoming and recipient == self.asked_in:
            self.has_replied = True
            reader = self.incoming.sender if self.incoming.aside else recipient
            accounts = accounts or ([self.incoming.sender] if self.in_window else ())
        elif kind is Kind.REPLY:
            kind, is_copy = Kind.NOTICE, True  # of a teammate's receipt, say
        if table and kind not in (Kind.MEMBERS, Kind.MUTE):
            wording = self._labelled(wording, reader, table, kind)
        if table and topic:
            self.unsay(recipient, table, topic)
            topic = f"{table.id}:{topic}"
        elif is_copy:
            topic = COPY

        is_rich = self.hall.is_rich(recipient)
        word = partial(self.render, reader=reader, table=table)
        controls = tuple(_control(choice, word) for choice in choices) if is_rich else ()
        courier = self.hall.couriers.get(platform_of(recipient))
        text = word(wording, live_times=is_rich)
        pieces = courier.split(text) if courier else [text]
        life = GAME_LETTER_LIFE if table else LOOSE_LETTER_LIFE
        table_id, phase = (table.id, table.phase.serial) if table else (None, None)
        window = table.windows.get(recipient) if table else None
        extras = Extras(accounts=tuple(accounts), room=window.room if window else None)
        for number, piece in enumerate(pieces, 1):
            if number == len(pieces) and (controls or picture or file or figure):
                drawn = picture.worded(word) if picture else None
                last = {"controls": controls, "picture": drawn, "file": file}
                extras = extras.model_copy(update=last)
                if figure:
                    game, drawing, caption = figure
                    shown = Figure(
                        game=game,
                        drawing=drawing,
                        language=self._language(reader, table),
                        caption=word(caption, live_times=is_rich),
                    )
                    extras = extras.model_copy(update={"figure": shown})
            letter_id = next(self.hall.letter_ids)
            stored = None if extras == _NO_EXTRAS else extras.model_dump_json(exclude_defaults=True)
            expires_at = self.now + life
            letter = Letter(
                letter_id, recipient, kind, piece, expires_at, topic, table_id, phase, 0, stored
            )
            self.writes.append(outbox.add(letter))
            if courier:  # else it waits for its platform to be configured again
                self.after_commit.append(partial(courier.add, letter))

    def unsay(self, recipient: Address, table: AnyTable, topic: str) -> None:
        topic = f"{table.id}:{topic}"
        self.writes.append(outbox.retract(recipient, topic))
        if courier := self.hall.couriers.get(platform_of(recipient)):
            self.after_commit.append(partial(courier.retract, recipient, topic))

    def broadcast(
        self,
        table: AnyTable,
        wording: Wording,
        kind: Kind = Kind.NOTICE,
        topic: str | None = None,
        choices: Sequence[Choice] = (),
    ) -> None:
        """Tell the table's group, and the one linked to it."""
        if self.hall.is_duel(table):
            wording = Joined((f"#{table.id}", wording), " ")
        for group in table.groups:
            self.say(group, wording, table, kind, topic, choices=choices)

    def announce(
        self,
        table: AnyTable,
        wording: Wording,
        kind: Kind = Kind.ANNOUNCEMENT,
        choices: Sequence[Choice] = (),
    ) -> None:
        """Broadcast it, and keep it in every seat's history."""
        self.broadcast(table, wording, kind, choices=choices)
        if table.in_play:
            text = self.render(wording, table.group, table)
            self.writes.append(history.add(table.id, history.EVERYONE, text, is_chat=False))

    def confide(self, table: AnyTable, seat: int, wording: Wording, kind: Kind) -> None:
        """Tell one seat, and keep it in that seat's history."""
        if account := table.players[seat].account:
            is_receipt = kind in (Kind.REPLY, Kind.CHAT) and self.is_asker(table, seat)
            recipient = (is_receipt and self.asked_in) or account
            if recipient == account and not self.hall.is_rich(account):
                wording = self.render(wording, account, table)  # once, for the history too
            self.say(recipient, wording, table, kind)
            self.remember(table, seat, wording, kind)

    def remember(self, table: AnyTable, seat: int, wording: Wording, kind: Kind) -> None:
        if account := table.players[seat].account:
            text = self.render(wording, account, table)
            self.writes.append(history.add(table.id, seat, text, is_chat=kind is Kind.CHAT))

    def render(
        self,
        wording: Wording,
        reader: Address,
        table: AnyTable | None = None,
        *,
        live_times: bool = False,
    ) -> str:
        language = self._language(reader, table)
        return render(wording, language, self.zone(table), live_times=live_times)

    def finish(self) -> None:
        """Add the writes for each table that has changed, and for its timer."""
        for table, before in self._touched.values():
            body = table.model_dump_json()
            if body == before:
                continue
            self.writes.append(tables.save(table.id, table.game, body, is_open=table.is_open))
            self.after_commit.append(partial(self.hall.windows.update, table.id, views_of(table)))
            if table.is_open:
                old_timer = self.hall.tables.timer(table.id)
                self.hall.tables.keep(table, body)
                if (timer := self.hall.tables.timer(table.id)) and timer != old_timer:
                    self.writes.append(timers.set_for(table.id, *timer))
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
        self.has_replied, self.moderator = False, None

    def _language(self, reader: Address, table: AnyTable | None) -> str:
        groups = table.groups if table and not table.by_dm else ()
        own = [group for group in groups if platform_of(group) == platform_of(reader)]
        if self.incoming and reader == self.incoming.sender:
            own += filter(None, (self.incoming.near, self.incoming.chat))
        return self.hall.language_of(reader, *own)

    def _labelled(self, wording: Wording, reader: Address, table: AnyTable, kind: Kind) -> Wording:
        """With the table's name, for someone who is at others too."""
        if self.hall.is_duel(table):
            return wording  # it gives its number itself
        if reader in table.groups or not {*self.hall.tables.at(reader)} - {table.id}:
            return wording
        label = f"[{table.label}]"
        return lines(wording, label) if kind is Kind.CARD else lines(label, wording)


def _control(choice: Choice, word: Callable[[Wording], str]) -> Control:
    seats = {seat: word(label) for seat, label in choice.seats.items()}
    options = {value: word(label) for value, label in choice.options.items()}
    label = word(choice.label)
    return Control(
        label=label, command=choice.command, seats=seats, count=choice.count, options=options
    )
