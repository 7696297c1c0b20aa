"""The core, put together. An adapter needs nothing else."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import closing
from functools import partial
from itertools import count
from random import Random, SystemRandom
from typing import Any, Self, TypeVar

from bot.core.chat import Adapter, Address, Closure, Incoming, Kind, Reactor, is_window, platform_of
from bot.core.commands import Command
from bot.core.delivery.attachments import Attacher
from bot.core.delivery.courier import Courier, Fate
from bot.core.delivery.windows import Guard, RoomHost, Windows, WindowView
from bot.core.duels import rounds
from bot.core.handlers import COMMANDS
from bot.core.interfaces.duel import AnyDuel, Duel
from bot.core.interfaces.party import AnyGame
from bot.core.interfaces.world import World
from bot.core.kinds import lifecycle_of
from bot.core.model.spectators import as_spectator
from bot.core.model.table import BaseTable
from bot.core.parsing.parser import Parser, is_for_bot
from bot.core.party import speeches
from bot.core.party.pictures import report_interrupted
from bot.core.routing import admission, claims, overhearing, router, sent_files, table_choice
from bot.core.routing.admission import RateLimit, Repeats
from bot.core.runtime import delivery_reports, pruning
from bot.core.runtime.clock import Clock
from bot.core.runtime.platform_events import PlatformEvents
from bot.core.runtime.storage_outage import StorageOutage
from bot.core.runtime.worker import Worker
from bot.core.settings import Settings
from bot.core.state import loading
from bot.core.state.downloads import Downloads
from bot.core.state.health import Health, examine
from bot.core.state.notes import CLIENT_LANGUAGE, CLOSED, Notes
from bot.core.state.open_tables import Tables
from bot.core.state.outgoing import LOOSE_LETTER_LIFE
from bot.core.state.process_pool import ProcessPool
from bot.core.state.services import Services
from bot.core.state.transaction import Transaction
from bot.core.text.wording import Text, render
from storage import advice, inputs, languages, links, notes, outbox, pictures, timers
from storage.database import Database
from storage.outbox import Letter

TICK = 0.5
FILES_EVERY = 10  # seconds

T = TypeVar("T")


class Referee:
    def __init__(
        self, services: Services, seen: dict[bytes, float], presence: dict[str, float]
    ) -> None:
        self.commands = services.commands
        self.parser = services.parser
        self._services = services
        self._worker = Worker(services)
        self._storage_outage = StorageOutage(self._worker)
        self._clock = Clock(self._worker, presence, self._storage_outage)
        self._tidied_at = services.now()
        self._files_read_at = services.now()
        self._repeats = Repeats(seen)
        self._rate_limit = RateLimit(services.settings.limits.commands_per_minute)
        self._platform_events = PlatformEvents(
            services, self._worker, self._storage_outage, self._clock
        )

    @property
    def windows(self) -> Mapping[Address, WindowView]:
        return self._services.windows.views

    @classmethod
    async def open(
        cls,
        database: Database,
        settings: Settings,
        games: Iterable[AnyGame | AnyDuel | World],
        adapters: Iterable[Adapter],
        now: Callable[[], float] = time.time,
        rng: Random | None = None,
    ) -> Self:
        """Pick up where the database left off."""
        games = list(games)
        by_name = {game.engine.name: game for game in games if not isinstance(game, World)}
        commands = [*(command for game in games for command in game.commands), *COMMANDS]
        services = Services(
            settings=settings,
            games={name: game for name, game in by_name.items() if not isinstance(game, Duel)},
            duels={name: game for name, game in by_name.items() if isinstance(game, Duel)},
            worlds={game.name: game for game in games if isinstance(game, World)},
            commands=commands,
            parser=Parser(commands),
            database=database,
            tables=Tables(by_name),
            languages=await languages.load(database),
            links=await links.load(database),
            link_codes={},
            advised=await advice.load(database),
            called_up_at={},
            windows=Windows(),
            couriers={},
            hosts={},
            table_ids=count(await database.next_id("tables")),
            letter_ids=count(await database.next_id("outbox")),
            now=now,
            rng=rng or SystemRandom(),
            notes=Notes(await notes.load(database)),
        )
        referee = cls(services, await inputs.load(database), await timers.load_presence(database))
        painters = {name: game.paint for name, game in services.duels.items()}
        painters |= {name: world.paint for name, world in services.worlds.items()}
        events = referee._platform_events
        for adapter in adapters:
            platform = adapter.traits.platform
            guard = Guard(adapter, services.windows.views, events.report, events.tell_organisers)
            services.couriers[platform] = Courier(
                Attacher(guard, painters, referee._stored_picture, referee._word),
                now,
                referee._report,
                referee._word,
                events.closed,
                services.traffic,
                adapter if isinstance(adapter, Reactor) else None,
            )
            for chat in services.notes.about(CLOSED):
                if platform_of(chat) == platform:
                    services.couriers[platform].hold(chat)
            if isinstance(adapter, RoomHost):
                services.hosts[platform] = adapter
        await loading.load_tables(services)
        await loading.load_outbox(services)
        referee._worker.submit(_resume_tables)
        referee._worker.submit(_resume_tournaments)
        referee._worker.submit(report_interrupted)
        referee._worker.submit(_reread_files)
        for world in services.worlds.values():
            referee._worker.submit(world.wake)
        return referee

    async def run(self) -> None:
        """Serve until cancelled."""
        with closing(self._services.process_pool), closing(self._services.downloads):
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._worker.run())
                for courier in self._services.couriers.values():
                    tasks.create_task(courier.run())
                while True:
                    await asyncio.sleep(TICK)
                    self.tick()

    def tick(self) -> None:
        self._worker.submit(self._clock.tick)
        for courier in self._services.couriers.values():
            courier.tick()
        self._platform_events.tick()
        if abs(self._services.now() - self._files_read_at) >= FILES_EVERY:
            self._files_read_at = self._services.now()
            self._worker.submit(_reread_files)
        if abs(self._services.now() - self._tidied_at) >= pruning.EVERY:
            self._tidied_at = self._services.now()
            self._worker.submit(pruning.tidy)

    async def settle(self) -> None:
        """Wait until every input is handled and all that can be delivered now has been."""
        parts: list[Worker | Courier | ProcessPool | Downloads] = [
            self._worker,
            *self._services.couriers.values(),
        ]
        parts += self._services.process_pool, self._services.downloads
        while busy := [part for part in parts if not part.is_idle]:
            await busy[0].idle()

    async def wind_down(self) -> None:
        """Start no more sends, and wait until the fate of those under way is stored."""
        for courier in self._services.couriers.values():
            courier.set_online(False)
        for courier in self._services.couriers.values():
            await courier.idle()

        async def vouch(tx: Transaction) -> None:
            for courier in self._services.couriers.values():
                tx.writes += map(outbox.vouch_for, courier.never_sent)

        self._worker.submit(vouch)
        await self._worker.idle()

    def health(self) -> Health:
        return examine(self._services)

    def restored(self, told: Callable[[], object]) -> None:
        """The database is a backup, so orders that had their receipt may be missing."""
        self._platform_events.restored(told)

    def receive(self, incoming: Incoming) -> None:
        """Inputs are handled in the order of these calls."""
        self._platform_events.note_presence(incoming)
        incoming = sent_files.with_its_command(self._services, incoming)
        is_answer = incoming.sender in self._services.questions  # "确认" needs no slash
        is_ours = is_answer or is_for_bot(incoming) or self._is_mirrored(incoming.chat)
        is_ours = is_ours or speeches.table_that_listens(self._services, incoming) is not None
        if not (is_ours or overhearing.overhear(self._services, incoming)):
            return
        now = self._services.now()
        if self._worker.backlog >= admission.MOST_QUEUED:
            self._apologise(incoming, "too-busy")
            return
        if self._clock.was_set_back(now):
            self._worker.submit(self._clock.tick)  # or a phase that begins now is mended too
        if incoming.language:
            self._note_language(incoming.sender, incoming.language)
        self._worker.submit(
            partial(self._handle, incoming, received_at=now), partial(self._apologise, incoming)
        )

    def claim(self, incoming: Incoming) -> claims.Claim:
        """For an adapter that shares its account. It changes nothing."""
        return claims.of(self._services, incoming)

    async def is_awaited(self, incoming: Incoming) -> bool:
        return await self._ask(partial(claims.is_awaited, incoming=incoming), False)

    def holds_secrets(self, person: Address) -> bool:
        return claims.holds_secrets(self._services, person)

    def set_online(self, platform: str, is_online: bool) -> None:
        """Whether players on the platform can reach the bot. Nothing is due while they cannot."""
        change = self._clock.connected if is_online else self._clock.disconnected
        self._worker.submit(partial(change, platform))
        self._services.couriers[platform].set_online(is_online)
        if is_online:
            self.tend(address for address in self.windows if platform_of(address) == platform)

    def set_hearing(self, platform: str, *, reads_talk: bool) -> None:
        """If the bot cannot read a group's talk there, nobody is blamed for saying too little."""
        (self._services.deaf.discard if reads_talk else self._services.deaf.add)(platform)

    def tend(self, windows: Iterable[Address]) -> None:
        """Have them checked, since who is inside may have changed."""
        for address in windows:
            self._platform_events.tend(address)

    def lost(self, group: Address) -> None:
        """The group or channel no longer exists, or the bot is no longer in it."""
        self.closed(group, Closure.LOST)

    def closed(self, chat: Address, closure: Closure, seconds: float | None = None) -> None:
        """Until `reopened`, or for that many `seconds`. It is safe to repeat."""
        self._platform_events.closed(chat, closure, seconds)

    def reopened(self, chat: Address, *closures: Closure) -> None:
        """Those closures have ended or, if none is named, all have. It is safe to repeat."""
        self._platform_events.reopened(chat, closures or tuple(Closure))

    def chats_in_use(self, platform: str) -> dict[Address, frozenset[Closure]]:
        """The groups that have a table or are closed, for an adapter to check after an outage."""
        services, closed = self._services, self._services.notes.about(CLOSED)
        tables = filter(None, map(services.tables.get, services.tables))
        chats = {*closed, *(group for table in tables for group in table.shared_groups)}
        return {
            chat: frozenset(map(Closure, closed.get(chat, ())))
            for chat in sorted(chats)
            if platform_of(chat) == platform
        }

    def joined(self, group: Address) -> None:
        """The bot has been added to the group."""
        self._platform_events.joined(group)

    def returned(self, account: Address, is_in: Callable[[Address], bool]) -> None:
        """The person has joined the groups for which `is_in` holds."""
        self._platform_events.returned(account, is_in)

    def notes(self, subject: str) -> Mapping[str, Any]:
        """What an adapter has kept under a subject of its own, such as "discord rooms"."""
        return self._services.notes.about(subject)

    def keep_note(self, subject: str, key: str, value: object) -> asyncio.Future[bool]:
        """Store a value that JSON can hold, or with None forget it. The result is its success."""
        return self._platform_events.keep_note(subject, key, value)

    def is_operator(self, account: Address) -> bool:
        return self._services.is_operator(account)

    def became_reachable(self, person: Address) -> None:
        """They have just added the bot as a friend, or joined its server."""
        self._services.couriers[platform_of(person)].became_reachable(person)

    def left(self, account: Address, was_in: Callable[[Address], bool]) -> None:
        """The person is no longer in the groups for which `was_in` holds."""
        self._platform_events.left(account, was_in)

    def serving_as(self, account: Address) -> None:
        """The bot's own account, which an operator may swap."""
        self._platform_events.serving_as(account)

    def heard_from(self, address: Address) -> None:
        """Try again at once whatever could not be delivered to them."""
        self._services.couriers[platform_of(address)].heard_from(address)

    def is_at_a_table(self, address: Address) -> bool:
        return bool(self._services.tables.at(address))

    def tables_at(self, chat: Address) -> list[BaseTable]:
        """To read who has a part in them. An adapter must not change them, or read their state."""
        return self._services.tables.open_at(chat)

    async def is_playing(self, person: Address) -> bool:
        """At a table, watching one or in a world, once the inputs so far have been handled."""

        async def look(tx: Transaction) -> bool:
            known = [await world.knows(tx, person) for world in tx.services.worlds.values()]
            return any(known) or any(map(self.is_at_a_table, (person, as_spectator(person))))

        return await self._ask(look, False)

    def seats_near(self, person: Address, chat: Address) -> dict[int, str]:
        """The seats that they may want to name there, by label. All of it is public."""
        services = self._services
        for table in (*services.party_tables_at(chat), *services.party_tables_at(person)):
            stage = services.games[table.game].stage(table.state) if table.in_play else None
            language = services.language_of(person, chat)
            seats = stage.playing if stage else sorted(table.players)
            return {seat: render(table.roster.seat(seat), language) for seat in seats}
        return {}

    def completions_for(self, person: Address, chat: Address) -> dict[str, str]:
        """What they could type after a command that `is_completed`. It is for their eyes alone."""
        services = self._services
        for table in (*services.party_tables_at(chat), *services.party_tables_at(person)):
            seat = table.seat_of(person) if table.in_play else None
            if seat and (found := services.games[table.game].completions(table, seat)):
                language = services.language_of(person, chat)
                return {words: render(label, language) for words, label in found.items()}
        return {}

    def suggestions_for(self, command: Command, language: str) -> dict[str, str]:
        """Of a command that `suggests` words, each with its label."""
        found = command.suggests(self._services) if command.suggests else {}
        return {words: render(label, language) for words, label in found.items()}

    def chosen_language(self, person: Address, chat: Address) -> str | None:
        return self._services.languages.get(person) or self._services.languages.get(chat)

    def now(self) -> float:
        return self._services.now()

    def has_letters_for(self, recipient: Address) -> bool:
        return self._services.couriers[platform_of(recipient)].has_letters_for(recipient)

    def has_table(self, table_id: int) -> bool:
        return self._services.tables.get(table_id) is not None

    def command_in(self, chat: Address, line: str) -> Command | None:
        """As it would be read there."""
        incoming, parsed = Incoming(chat, chat, line, ""), self.parser.parse(line)
        parsed = table_choice.in_tables_words(self._services, incoming, line, parsed)
        return parsed.command or (parsed.otherwise or parsed).command

    def _is_mirrored(self, chat: Address) -> bool:
        tables = self._services.party_tables_at(chat)
        return any(is_window(chat) or len(table.groups) > 1 for table in tables)

    async def _handle(
        self, incoming: Incoming, tx: Transaction, received_at: float | None = None
    ) -> None:
        tx.incoming, tx.received_at = incoming, received_at or tx.now
        if self._repeats.has_seen(incoming):
            return
        overheard = overhearing.overhear(self._services, incoming)
        line = overheard.line if overheard and not overheard.unsure_of else incoming
        if admission.is_too_old(tx, line) or self._rate_limit.turns_away(tx, line):
            return
        await router.route(tx, self.parser, incoming, overheard)
        admission.refuse_surplus_picture(tx, incoming.reply_to)
        if self.is_at_a_table(incoming.sender) or not admission.only_answers(tx):
            courier = self._services.couriers[platform_of(incoming.chat)]
            tx.after_commit.append(partial(courier.owe, incoming.reply_to))
        self._repeats.forget_old(tx)
        self._repeats.note(tx, incoming)
        tx.after_commit.append(partial(self.heard_from, incoming.chat))

    def _note_language(self, person: Address, language: str) -> None:
        """In a job of its own, which a refusal of their command does not roll back."""

        async def note(tx: Transaction) -> None:
            tx.note(CLIENT_LANGUAGE, person, language)

        if self._services.notes.about(CLIENT_LANGUAGE).get(person) != language:
            self._worker.submit(note)

    def _apologise(self, incoming: Incoming, why: str = "input-failed") -> None:
        if self._repeats.has_seen(incoming):
            return  # it did count, the first time
        # Not through the database, which may be what failed.
        services = self._services
        text = self._word(Text(why), incoming.chat)
        expires_at = services.now() + LOOSE_LETTER_LIFE
        letter = Letter(next(services.letter_ids), incoming.reply_to, Kind.REPLY, text, expires_at)
        courier = services.couriers[platform_of(incoming.chat)]
        courier.add(letter)
        if self.is_at_a_table(incoming.sender):
            courier.owe(incoming.reply_to)

    async def _stored_picture(self, key: str) -> bytes | None:
        return await self._ask(lambda tx: pictures.load(tx.services.database, key), None)

    async def _ask(self, question: Callable[[Transaction], Awaitable[T]], on_failure: T) -> T:
        """In a job, since only the worker may use the database."""
        answer: asyncio.Queue[T] = asyncio.Queue()

        async def look(tx: Transaction) -> None:
            answer.put_nowait(await question(tx))

        self._worker.submit(look, partial(answer.put_nowait, on_failure))
        return await answer.get()

    def _word(self, text: Text, reader: Address) -> str:
        return render(text, self._services.language_of(reader))

    def _report(self, fate: Fate, letters: Sequence[Letter]) -> None:
        # Others are not worth keeping through a storage outage: their rows soon expire.
        matters = fate is not Fate.REFUSED and any(letter.table_id for letter in letters)
        job = partial(delivery_reports.note, fate, letters)
        if matters:
            self._storage_outage.insist(job)
        else:
            self._worker.submit(job, can_wait=True)


async def _resume_tables(tx: Transaction) -> None:
    for table in filter(None, map(tx.services.tables.get, tx.services.tables)):
        lifecycle_of(tx.services, table.game).resume(tx, table)


async def _resume_tournaments(tx: Transaction) -> None:
    rounds.score_missing_tables(tx)


async def _reread_files(tx: Transaction) -> None:
    for game in tx.services.games.values():
        game.reread_files(tx)
