"""The core, put together. An adapter needs nothing else."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from functools import partial
from itertools import count
from random import Random, SystemRandom
from typing import Self

from bot.core import deliveries, doorman, pruning, router
from bot.core.caretaker import Caretaker
from bot.core.chat import Adapter, Address, Incoming, Kind, is_window, platform_of
from bot.core.clock import Clock
from bot.core.courier import Courier, Fate
from bot.core.doorman import RateLimit, Repeats
from bot.core.duels import course
from bot.core.duels.game import AnyDuel, Duel
from bot.core.game import AnyGame
from bot.core.hall import Hall
from bot.core.handlers import COMMANDS
from bot.core.health import Health, examine
from bot.core.illustrator import Illustrator
from bot.core.parser import Parser, is_for_bot
from bot.core.settings import Settings
from bot.core.standstill import Standstill
from bot.core.tables import Tables
from bot.core.transaction import LOOSE_LETTER_LIFE, Transaction
from bot.core.windows import Guard, RoomHost, Windows, WindowView, views_of
from bot.core.wording import Text, render
from bot.core.worker import Worker
from bot.core.workshop import Workshop
from bot.core.world import World
from storage import advice, inputs, languages, links, outbox, tables, timers
from storage.database import Database
from storage.outbox import Letter

TICK = 0.5

log = logging.getLogger(__name__)


class Referee:
    def __init__(self, hall: Hall, seen: dict[bytes, float], presence: dict[str, float]) -> None:
        self.commands = hall.commands
        self.parser = hall.parser
        self._hall = hall
        self._worker = Worker(hall)
        self._standstill = Standstill(self._worker)
        self._clock = Clock(self._worker, presence, self._standstill)
        self._tidied_at = hall.now()
        self._repeats = Repeats(seen)
        self._rate_limit = RateLimit(hall.settings.limits.commands_per_minute)
        self._caretaker = Caretaker(hall, self._worker, self._standstill)

    @property
    def windows(self) -> Mapping[Address, WindowView]:
        return self._hall.windows.views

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
        hall = Hall(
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
        )
        referee = cls(hall, await inputs.load(database), await timers.load_presence(database))
        painters = {name: game.paint for name, game in hall.duels.items()}
        painters |= {name: world.paint for name, world in hall.worlds.items()}
        for adapter in adapters:
            platform = adapter.traits.platform
            guard = Guard(adapter, hall.windows.views, referee._caretaker.report)
            hall.couriers[platform] = Courier(
                Illustrator(guard, painters), now, referee._report, referee._word
            )
            if isinstance(adapter, RoomHost):
                hall.hosts[platform] = adapter
        for table_id, game, body in await tables.load_open(database):
            try:
                hall.windows.update(table_id, views_of(hall.tables.load(game, body)))
            except (KeyError, ValueError):
                log.error("Table %d cannot be read. It is left as stored, and not served", table_id)
        for letter in await outbox.resume(database):
            if carrier := hall.couriers.get(platform_of(letter.recipient)):
                carrier.add(letter)
                carrier.owe(letter.recipient)
        referee._worker.submit(_resume_thinking)
        for world in hall.worlds.values():
            referee._worker.submit(world.wake)
        return referee

    async def run(self) -> None:
        """Serve until cancelled."""
        with closing(self._hall.workshop):
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._worker.run())
                for courier in self._hall.couriers.values():
                    tasks.create_task(courier.run())
                while True:
                    await asyncio.sleep(TICK)
                    self.tick()

    def tick(self) -> None:
        self._worker.submit(self._clock.tick)
        for courier in self._hall.couriers.values():
            courier.tick()
        self._caretaker.tick()
        if abs(self._hall.now() - self._tidied_at) >= pruning.EVERY:
            self._tidied_at = self._hall.now()
            self._worker.submit(pruning.tidy)

    async def settle(self) -> None:
        """Wait until every input is handled and all that can be delivered now has been."""
        parts: list[Worker | Courier | Workshop] = [self._worker, *self._hall.couriers.values()]
        parts.append(self._hall.workshop)
        while busy := [part for part in parts if not part.is_idle]:
            await busy[0].idle()

    async def wind_down(self) -> None:
        """Start no more sends, and wait until the fate of those under way is stored."""
        for courier in self._hall.couriers.values():
            courier.set_online(False)
        for courier in self._hall.couriers.values():
            await courier.idle()

        async def vouch(tx: Transaction) -> None:
            for courier in self._hall.couriers.values():
                tx.writes += map(outbox.vouch_for, courier.never_sent)

        self._worker.submit(vouch)
        await self._worker.idle()

    def health(self) -> Health:
        return examine(self._hall)

    def restored(self, told: Callable[[], object]) -> None:
        """The database is a backup, so orders that had their receipt may be missing."""
        self._caretaker.restored(told)

    def receive(self, incoming: Incoming) -> None:
        """Inputs are handled in the order of these calls."""
        if not (is_for_bot(incoming) or self._is_mirrored(incoming.chat)):
            return
        if self._worker.backlog >= doorman.MOST_QUEUED:
            self._apologise(incoming, "too-busy")
            return
        if self._clock.was_set_back(self._hall.now()):
            self._worker.submit(self._clock.tick)  # or a phase that begins now is mended too
        self._worker.submit(partial(self._handle, incoming), partial(self._apologise, incoming))

    def set_online(self, platform: str, is_online: bool) -> None:
        """Whether players on the platform can reach the bot. Nothing is due while they cannot."""
        change = self._clock.connected if is_online else self._clock.disconnected
        self._worker.submit(partial(change, platform))
        self._hall.couriers[platform].set_online(is_online)
        if is_online:
            self.tend(address for address in self.windows if platform_of(address) == platform)

    def tend(self, windows: Iterable[Address]) -> None:
        """Have them checked, since who is inside may have changed."""
        for address in windows:
            self._caretaker.tend(address)

    def lost(self, group: Address) -> None:
        """The group or channel no longer exists."""
        self._caretaker.lost(group)

    def left(self, account: Address, was_in: Callable[[Address], bool]) -> None:
        """The person is no longer in the groups for which `was_in` holds."""
        self._caretaker.left(account, was_in)

    def serving_as(self, account: Address) -> None:
        """The bot's own account, which an operator may swap."""
        self._caretaker.serving_as(account)

    def heard_from(self, address: Address) -> None:
        """Try again at once whatever could not be delivered to them."""
        self._hall.couriers[platform_of(address)].heard_from(address)

    def is_at_a_table(self, address: Address) -> bool:
        return bool(self._hall.tables.at(address))

    async def is_playing(self, person: Address) -> bool:
        """At a table or in a world, once the inputs received so far have been handled."""
        answer: asyncio.Queue[bool] = asyncio.Queue()

        async def look(tx: Transaction) -> None:
            known = [await world.knows(tx, person) for world in tx.hall.worlds.values()]
            answer.put_nowait(any(known) or self.is_at_a_table(person))

        self._worker.submit(look, partial(answer.put_nowait, False))
        return await answer.get()

    def seats_near(self, person: Address, chat: Address) -> dict[int, str]:
        """The seats that they may want to name there, by label. All of it is public."""
        hall = self._hall
        for table in (*hall.party_tables_at(chat), *hall.party_tables_at(person)):
            stage = hall.games[table.game].stage(table.state) if table.in_play else None
            language = hall.language_of(person, chat)
            seats = stage.playing if stage else sorted(table.players)
            return {seat: render(table.roster.seat(seat), language) for seat in seats}
        return {}

    def _is_mirrored(self, chat: Address) -> bool:
        tables = self._hall.party_tables_at(chat)
        return any(is_window(chat) or len(table.groups) > 1 for table in tables)

    async def _handle(self, incoming: Incoming, tx: Transaction) -> None:
        tx.incoming = incoming
        if self._repeats.has_seen(incoming):
            return
        if self._rate_limit.turns_away(tx, incoming):
            return
        await router.route(tx, self.parser, incoming)
        doorman.refuse_surplus_picture(tx, incoming.reply_to)
        if self.is_at_a_table(incoming.sender) or not doorman.only_answers(tx):
            courier = self._hall.couriers[platform_of(incoming.chat)]
            tx.after_commit.append(partial(courier.owe, incoming.reply_to))
        self._repeats.forget_old(tx)
        self._repeats.note(tx, incoming)
        tx.after_commit.append(partial(self.heard_from, incoming.chat))

    def _apologise(self, incoming: Incoming, why: str = "input-failed") -> None:
        if self._repeats.has_seen(incoming):
            return  # it did count, the first time
        # Not through the database, which may be what failed.
        hall = self._hall
        text = self._word(Text(why), incoming.chat)
        expires_at = hall.now() + LOOSE_LETTER_LIFE
        letter = Letter(next(hall.letter_ids), incoming.reply_to, Kind.REPLY, text, expires_at)
        courier = hall.couriers[platform_of(incoming.chat)]
        courier.add(letter)
        if self.is_at_a_table(incoming.sender):
            courier.owe(incoming.reply_to)

    def _word(self, text: Text, reader: Address) -> str:
        return render(text, self._hall.language_of(reader))

    def _report(self, fate: Fate, letters: Sequence[Letter]) -> None:
        # Others are not worth keeping through a standstill: their rows soon expire.
        matters = fate is not Fate.REFUSED and any(letter.table_id for letter in letters)
        job = partial(deliveries.note, fate, letters)
        if matters:
            self._standstill.insist(job)
        else:
            self._worker.submit(job, can_wait=True)


async def _resume_thinking(tx: Transaction) -> None:
    for table in map(tx.hall.tables.get, tx.hall.tables):
        if table and table.in_play and tx.hall.is_duel(table):
            course.think(tx, table)
