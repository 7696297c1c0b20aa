"""All that one input changes and says. It is committed whole or not at all."""

from collections.abc import Awaitable, Callable, Hashable, Iterable, Mapping, Sequence
from datetime import tzinfo
from functools import partial
from typing import TypeVar
from zoneinfo import ZoneInfo

from bot.core.chat import Address, Incoming, Kind, is_window, platform_of
from bot.core.delivery.courier import Courier
from bot.core.delivery.lanes import COPY
from bot.core.delivery.turns import Queue
from bot.core.delivery.windows import views_of
from bot.core.interfaces.duel import AnyDuel
from bot.core.interfaces.game import Choice
from bot.core.interfaces.party import AnyGame
from bot.core.model.duel_table import DuelTable
from bot.core.model.party_table import PartyTable
from bot.core.model.table import BaseTable
from bot.core.state.notes import NO_PINGS
from bot.core.state.outgoing import Outgoing, letters, queue_for, rendered
from bot.core.state.services import Services
from bot.core.state.table_rows import Rows
from bot.core.text.wording import Deadline, Wording, render
from storage import history, journal, links, notes, outbox, tables, timers
from storage.database import Write
from storage.outbox import Letter

K = TypeVar("K")
T = TypeVar("T")
Job = Callable[["Transaction"], Awaitable[None]]


class Transaction:
    def __init__(self, services: Services, submit: Callable[[Job], object] | None = None) -> None:
        self.services = services
        self._submit = submit
        self.now = services.now()
        self.incoming: Incoming | None = None  # None for a timer or a report
        self.received_at = self.now  # earlier, for a line that waited in the queue
        self.has_replied = False
        self.is_spare = False  # its answers wait behind those that a table needs
        self.moderator: Address | None = None  # who is taking the next step, if not a player
        self.share: Choice | None = None  # a button for the answer that only the sender sees
        self.writes: list[Write] = []
        self.after_commit: list[Callable[[], object]] = []
        self.on_rollback: list[Callable[[], object]] = []
        self._has_reserved = False
        self._touched: dict[int, tuple[BaseTable, Rows | None]] = {}

    @property
    def asked_in(self) -> Address | None:
        return self.incoming.reply_to if self.incoming else None

    @property
    def in_window(self) -> bool:
        return self.asked_in is not None and is_window(self.asked_in)

    @property
    def letters(self) -> list[Letter]:
        return [write.parameters for write in self.writes if isinstance(write.parameters, Letter)]

    @property
    def tables(self) -> list[BaseTable]:
        """Those that it may have changed."""
        return [table for table, _ in self._touched.values()]

    @property
    def has_changes(self) -> bool:
        """Whether it does more than send messages."""
        if any(not isinstance(write.parameters, Letter) for write in self.writes):
            return True
        return any(Rows.of(table, before) != before for table, before in self._touched.values())

    def is_asker(self, table: BaseTable, seat: int) -> bool:
        """Whether this seat sent the input, and did so in private."""
        incoming = self.incoming
        is_unseen = incoming and (incoming.is_private or incoming.aside)
        return bool(incoming and is_unseen and table.seat_of(incoming.sender) == seat)

    def edit(self, table_id: int) -> BaseTable | None:
        """An open table, which is saved or restored with this transaction."""
        table = self.services.tables.get(table_id)
        if table and table_id not in self._touched:
            self._touched[table_id] = table, self.services.tables.saved_rows(table_id)
        return table

    def tables_at(self, address: Address) -> list[BaseTable]:
        return [
            table for table_id in self.services.tables.at(address) if (table := self.edit(table_id))
        ]

    def party_tables_at(self, address: Address) -> list[PartyTable]:
        return [table for table in self.tables_at(address) if isinstance(table, PartyTable)]

    def add_table(self, table: BaseTable) -> None:
        self._touched[table.id] = table, None

    def unlink(self, address: Address) -> Address | None:
        """Returns what it was linked to, if anything."""
        if twin := self.services.links.pop(address, None):
            del self.services.links[twin]
            self.on_rollback.append(
                partial(self.services.links.update, {address: twin, twin: address})
            )
            self.writes.append(links.remove(address, twin))
        return twin

    def set_in(self, memory: dict[K, T], key: K, value: T | None) -> None:
        """Change one of the services' dictionaries until a rollback. None removes the key."""
        self.on_rollback.append(partial(_put_last, memory, key, memory.get(key)))
        _put_last(memory, key, value)

    def note(self, subject: str, key: str, value: object) -> None:
        """Keep a value that JSON can hold, or with None forget it."""
        kept = self.services.notes
        if (before := kept.about(subject).get(key)) != value:
            self.on_rollback.append(partial(kept.put, subject, key, before))
            kept.put(subject, key, value)
            write = notes.delete(subject, key) if value is None else notes.save(subject, key, value)
            self.writes.append(write)

    def game(self, table: PartyTable) -> AnyGame:
        return self.services.games[table.game]

    def duel(self, table: DuelTable) -> AnyDuel:
        return self.services.duels[table.game]

    def compute(
        self,
        name: Hashable,
        job: Callable[[], T],
        then: Callable[[T, "Transaction"], Awaitable[None]],
    ) -> None:
        """After the commit, run `job` in another process, and `then` in a new transaction."""

        def hand_in(result: T) -> None:
            assert self._submit
            self._submit(partial(then, result))

        self.after_commit.append(partial(self.services.process_pool.start, name, job, hand_in))

    def fetch(
        self,
        fetching: Callable[[], Awaitable[T]],
        then: Callable[[T, "Transaction"], Awaitable[None]],
    ) -> None:
        """After the commit, await `fetching` outside the queue, and run `then` like any job."""

        async def hand_in() -> None:
            assert self._submit
            self._submit(partial(then, await fetching()))

        self.after_commit.append(partial(self.services.downloads.start, hand_in))

    def deadline(self, table: BaseTable) -> Deadline:
        """While paused, as it would be on resuming now."""
        paused_for = self.now - (table.phase.paused_at or self.now)
        return Deadline(table.phase.deadline + paused_for, self.now)

    def zone(self, table: BaseTable | None) -> tzinfo | None:
        chosen = table.rules.timezone if table else None
        return ZoneInfo(chosen) if chosen else self.services.settings.timezone

    def record(self, table: BaseTable, kind: journal.Kind, body: Mapping[str, object]) -> None:
        self.writes.append(journal.append(table.id, self.now, kind, body))

    def send(
        self,
        recipient: Address,
        wording: Wording,
        table: BaseTable | None = None,
        kind: Kind = Kind.NOTICE,
        topic: str | None = None,
        *,
        choices: Sequence[Choice] = (),
    ) -> None:
        """The short form of `post`, for text."""
        self.post(Outgoing(recipient, wording, table, kind, topic, choices))

    def post(self, outgoing: Outgoing) -> None:
        """Put a message in the outbox. It is sent once this transaction has been committed."""
        recipient, table = outgoing.recipient, outgoing.table
        if self.services.notes.is_switched_off(recipient) and recipient != self.asked_in:
            return
        if table and outgoing.topic:
            self.retract(recipient, table, outgoing.topic)
            outgoing = outgoing._replace(topic=f"{table.id}:{outgoing.topic}")
        outgoing, reader = self._addressed(outgoing)
        is_rich = self.services.is_rich(recipient)
        content = rendered(
            outgoing, self._language(reader, table), self.zone(table), is_rich=is_rich
        )
        for letter in letters(self.services, outgoing, content, self.now):
            self._store(letter, outgoing)

    def retract(self, recipient: Address, table: BaseTable, topic: str) -> None:
        topic = f"{table.id}:{topic}"
        self.writes.append(outbox.retract(recipient, topic))
        if courier := self.services.couriers.get(platform_of(recipient)):
            self.after_commit.append(partial(courier.retract, recipient, topic))

    def reserve_turns(
        self, table: BaseTable, seats: Iterable[int], windows: Iterable[Address] = ()
    ) -> None:
        """For all who might be told a secret now, so that no wait shows how many were.

        Windows come first, so that the dead have left them before the living are briefed.
        """
        self._has_reserved = True
        for chat in filter(None, (*windows, *(table.players[seat].account for seat in seats))):
            if courier := self.services.couriers.get(platform_of(chat)):
                self.after_commit.append(partial(courier.reserve, chat))

    def broadcast(
        self,
        table: BaseTable,
        wording: Wording,
        kind: Kind = Kind.NOTICE,
        topic: str | None = None,
        choices: Sequence[Choice] = (),
        *,
        pings: Iterable[int | Address] = (),
        is_in_panel: bool = False,
    ) -> None:
        """Tell the table's group, and the one linked to it.

        `pings` are seats or accounts to @. Everyone sees who, so no secret may choose them.
        What `is_in_panel` goes to a group that has one only as the answer to a line typed there.
        """
        accounts, shown = self.to_ping(table, pings), table.for_group(wording)
        for group in table.groups:
            if is_in_panel and self.services.keeps_panels(group) and group != self.asked_in:
                continue
            here = [each for each in accounts if platform_of(each) == platform_of(group)]
            self.post(Outgoing(group, shown, table, kind, topic, choices, pings=here))

    def to_ping(self, table: BaseTable, pings: Iterable[int | Address]) -> list[Address]:
        """Each person's accounts, unless they have left or opted out. A computer has none."""
        gone = table.left_group if isinstance(table, PartyTable) else {}
        unwilling = self.services.notes.about(NO_PINGS).keys()
        people = (table.players[each].account if isinstance(each, int) else each for each in pings)
        twins = (table.with_twins([each]) for each in people if each)
        accounts = (own for each in twins if unwilling.isdisjoint(each) for own in sorted(each))
        return [each for each in dict.fromkeys(accounts) if each not in gone]

    def announce(
        self,
        table: BaseTable,
        wording: Wording,
        kind: Kind = Kind.ANNOUNCEMENT,
        choices: Sequence[Choice] = (),
    ) -> None:
        """Broadcast it, and keep it in every seat's history."""
        self.broadcast(table, wording, kind, choices=choices)
        if table.in_play:
            text = self.render(wording, table.group, table)
            self.writes.append(history.add(table.id, history.EVERYONE, text, is_chat=False))

    def acknowledge(self, table: BaseTable, wording: Wording) -> bool:
        """React to the command in its group, with the wording as the fall-back. False if not."""
        incoming = self.incoming
        if not (incoming and incoming.chat in table.shared_groups and not incoming.aside):
            return False
        if can_react := self.services.reacts_in(incoming.chat):
            self.post(
                Outgoing(incoming.chat, wording, table, Kind.REPLY, reacts_to=incoming.message_id)
            )
        return can_react

    def confide(
        self,
        table: BaseTable,
        seat: int,
        wording: Wording,
        kind: Kind,
        speaker: Address | None = None,
        photo: str | None = None,
        *,
        choices: Sequence[Choice] = (),
        links: Sequence[Address] = (),
    ) -> None:
        """Tell one seat, and keep it in that seat's history."""
        if account := table.players[seat].account:
            is_receipt = kind in (Kind.REPLY, Kind.CHAT) and self.is_asker(table, seat)
            recipient = (is_receipt and self.asked_in) or account
            if recipient == account and not self.services.is_rich(account):
                wording = self.render(wording, account, table)  # once, for the history too
            self.post(
                Outgoing(
                    recipient,
                    wording,
                    table,
                    kind,
                    choices=choices,
                    speaker=speaker,
                    photo=photo,
                    links=links,
                )
            )
            self.remember(table, seat, wording, kind)

    def remember(self, table: BaseTable, seat: int, wording: Wording, kind: Kind) -> None:
        if account := table.players[seat].account:
            text = self.render(wording, account, table)
            self.writes.append(
                history.add(table.id, seat, text, is_chat=kind in (Kind.CHAT, Kind.PHOTO))
            )

    def render(
        self,
        wording: Wording,
        reader: Address,
        table: BaseTable | None = None,
        *,
        live_times: bool = False,
    ) -> str:
        if isinstance(wording, str):
            return wording
        language = self._language(reader, table)
        return render(wording, language, self.zone(table), live_times=live_times)

    def finish(self) -> None:
        """Add the writes for each table that has changed, and for its timer."""
        for table, before in self._touched.values():
            rows = Rows.of(table, before)
            if rows == before:
                continue
            as_found = self.services.tables.as_found
            self.writes += rows.writes(table, None if table.id in as_found else before)
            self.after_commit.append(partial(as_found.discard, table.id))
            self.after_commit.append(
                partial(self.services.windows.update, table.id, views_of(table))
            )
            if table.is_open:
                old_timer = self.services.tables.timer(table.id)
                self.services.tables.keep_rows(table, rows)
                if (timer := self.services.tables.timer(table.id)) and timer != old_timer:
                    self.writes.append(timers.set_for(table.id, *timer))
            else:
                self.services.tables.drop(table.id)
                self.writes.append(timers.clear(table.id))
                if not table.in_play:
                    self.writes.append(tables.delete(table.id))

    def carry_out_effects(self) -> None:
        """Once it will no longer be rolled back."""
        for effect in self.after_commit:
            effect()
        # They refer to the transaction, whose rows would then wait for the cycle collector.
        self.after_commit, self.on_rollback = [], []

    def roll_back(self) -> None:
        """Put memory back as it was. The transaction is then as good as new."""
        for undo in reversed(self.on_rollback):
            undo()
        for table, before in self._touched.values():
            if before is None:
                self.services.tables.drop(table.id)
            else:
                self.services.tables.load(table.game, before.whole)
        self.writes, self.after_commit, self.on_rollback, self._touched = [], [], [], {}
        self.has_replied, self._has_reserved, self.moderator, self.share = False, False, None, None

    def _addressed(self, outgoing: Outgoing) -> tuple[Outgoing, Address]:
        """The message as its recipient needs it, and whose language it is to be in."""
        reader, table = outgoing.recipient, outgoing.table
        if self.incoming and reader == self.asked_in:
            self.has_replied = True
            reader = self.incoming.sender if self.incoming.aside else reader
            if self.share:
                outgoing = outgoing._replace(choices=(*outgoing.choices, self.share))
                self.share = None
            if self.in_window and not outgoing.accounts:
                outgoing = outgoing._replace(accounts=[self.incoming.sender])
        elif outgoing.kind is Kind.REPLY:  # to someone else: a copy of a teammate's receipt, say
            outgoing = outgoing._replace(kind=Kind.NOTICE, topic=outgoing.topic or COPY)
        if outgoing.kind is Kind.CARD and isinstance(table, PartyTable):
            outgoing = outgoing._replace(links=table.windows_for(reader))
        is_text = outgoing.kind not in (Kind.MEMBERS, Kind.MUTE, Kind.PANEL)
        if table and is_text and self._is_also_elsewhere(reader, table):
            labelled = table.for_busy_reader(outgoing.wording, outgoing.kind)
            outgoing = outgoing._replace(wording=labelled)
        return outgoing, reader

    def _is_also_elsewhere(self, reader: Address, table: BaseTable) -> bool:
        return reader not in table.groups and bool({*self.services.tables.at(reader)} - {table.id})

    def _store(self, letter: Letter, outgoing: Outgoing) -> None:
        self.writes.append(outbox.add(letter))
        # With no courier, it waits for its platform to be configured again.
        if courier := self.services.couriers.get(platform_of(letter.recipient)):
            queue = queue_for(letter, outgoing.table)
            self.after_commit.append(
                partial(self._hand_over, courier, letter, queue, outgoing.wait)
            )

    def _hand_over(self, courier: Courier, letter: Letter, queue: Queue, wait: float) -> None:
        # What a new phase tells its last player is no answer: it has its reserved turn.
        is_answer = letter.recipient == self.asked_in and not self._has_reserved
        if self.is_spare and (is_answer or queue is Queue.REPLY):
            queue = Queue.SPARE
        elif is_answer and queue in (Queue.SECRET, Queue.SPARE):
            queue = Queue.REPLY
        courier.add(letter, queue, self.incoming.sender if self.incoming else None, wait)

    def _language(self, reader: Address, table: BaseTable | None) -> str:
        groups = table.shared_groups if table else ()
        own = [group for group in groups if platform_of(group) == platform_of(reader)]
        if self.incoming and reader == self.incoming.sender:
            own += filter(None, (self.incoming.near, self.incoming.chat))
        return self.services.language_of(reader, *own)


def _put_last(memory: dict[K, T], key: K, entry: T | None) -> None:
    memory.pop(key, None)
    if entry is not None:
        memory[key] = entry
