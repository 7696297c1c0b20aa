"""The core, put together. An adapter needs nothing else."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import count
from random import Random, SystemRandom
from typing import Self

from bot.core import deliveries, router
from bot.core.chat import Adapter, Address, Incoming, Kind, platform_of
from bot.core.clock import Clock
from bot.core.courier import Courier, Fate
from bot.core.doorman import RateLimit, Repeats
from bot.core.game import AnyGame
from bot.core.hall import Hall
from bot.core.handlers import COMMANDS
from bot.core.parser import Parser, is_for_bot
from bot.core.settings import Settings
from bot.core.tables import Tables
from bot.core.transaction import LOOSE_LETTER_LIFE, Transaction
from bot.core.wording import Text, duration, render
from bot.core.worker import Worker
from storage import inputs, languages, outbox, tables, timers
from storage.database import Database
from storage.outbox import Letter

TICK = 0.5

log = logging.getLogger(__name__)


class Referee:
    def __init__(self, hall: Hall, seen: dict[bytes, float], presence: dict[str, float]) -> None:
        self.commands = hall.commands
        self.parser = Parser(hall.commands)
        self._hall = hall
        self._worker = Worker(hall)
        self._clock = Clock(self._worker, presence)
        self._repeats = Repeats(seen)
        self._rate_limit = RateLimit(hall.settings.limits.commands_per_minute)

    @classmethod
    async def open(
        cls,
        database: Database,
        settings: Settings,
        games: Iterable[AnyGame],
        adapters: Iterable[Adapter],
        now: Callable[[], float] = time.time,
        rng: Random | None = None,
    ) -> Self:
        """Pick up where the database left off."""
        by_name = {game.engine.name: game for game in games}
        hall = Hall(
            settings=settings,
            games=by_name,
            commands=[*(c for game in by_name.values() for c in game.commands), *COMMANDS],
            database=database,
            tables=Tables(by_name),
            languages=await languages.load(database),
            couriers={},
            table_ids=count(await database.next_id("tables")),
            letter_ids=count(await database.next_id("outbox")),
            now=now,
            rng=rng or SystemRandom(),
        )
        referee = cls(hall, await inputs.load(database), await timers.load_presence(database))
        for adapter in adapters:
            courier = Courier(adapter, now, referee._report, referee._word)
            hall.couriers[adapter.platform] = courier
        for table_id, game, body in await tables.load_open(database):
            try:
                hall.tables.load(game, body)
            except (KeyError, ValueError):
                log.error("Table %d cannot be read. It is left as stored, and not served", table_id)
        for letter in await outbox.load(database):
            if carrier := hall.couriers.get(platform_of(letter.recipient)):
                # It may have been on its way when the process stopped.
                carrier.add(letter._replace(doubts=1))
        return referee

    async def run(self) -> None:
        """Serve until cancelled."""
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

    async def settle(self) -> None:
        """Wait until every input is handled and all that can be delivered now has been."""
        parts: list[Worker | Courier] = [self._worker, *self._hall.couriers.values()]
        while busy := [part for part in parts if not part.is_idle]:
            await busy[0].idle()

    def receive(self, incoming: Incoming) -> None:
        """Inputs are handled in the order of these calls."""
        if is_for_bot(incoming):
            self._worker.submit(partial(self._handle, incoming), partial(self._apologise, incoming))

    def set_online(self, platform: str, is_online: bool) -> None:
        """Whether players on the platform can reach the bot. Nothing is due while they cannot."""
        change = self._clock.connected if is_online else self._clock.disconnected
        self._worker.submit(partial(change, platform))
        self._hall.couriers[platform].set_online(is_online)

    def heard_from(self, address: Address) -> None:
        """Try again at once whatever could not be delivered to them."""
        self._hall.couriers[platform_of(address)].heard_from(address)

    def is_at_a_table(self, address: Address) -> bool:
        return bool(self._hall.tables.at(address))

    async def _handle(self, incoming: Incoming, tx: Transaction) -> None:
        tx.asked_in = incoming.chat
        if self._repeats.has_seen(incoming):
            return
        # Counted apart, or a refusal in the group would show who is busy in a room.
        sender = f"{incoming.sender} {'dm' if incoming.is_private else 'group'}"
        if wait := self._rate_limit.wait(sender, tx.now):
            if self._rate_limit.should_warn(sender):
                tx.say(incoming.chat, Text("too-fast", wait=duration(wait)), kind=Kind.REPLY)
            return
        await router.route(tx, self.parser, incoming)
        self._repeats.forget_old(tx)
        self._repeats.note(tx, incoming)
        tx.after_commit.append(partial(self.heard_from, incoming.chat))

    def _apologise(self, incoming: Incoming) -> None:
        # Not through the database, which may be what failed.
        hall = self._hall
        text = self._word(Text("input-failed"), incoming.chat)
        expires_at = hall.now() + LOOSE_LETTER_LIFE
        letter = Letter(next(hall.letter_ids), incoming.chat, Kind.REPLY, text, expires_at)
        hall.couriers[platform_of(incoming.chat)].add(letter)

    def _word(self, text: Text, reader: Address) -> str:
        return render(text, self._hall.language_of(reader))

    def _report(self, fate: Fate, letters: Sequence[Letter]) -> None:
        self._worker.submit(partial(deliveries.note, fate, letters))
