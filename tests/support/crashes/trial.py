"""Kills a real `nekobako run` under load, again and again, and then audits what it kept."""

import asyncio
import shutil
import sqlite3
from collections import Counter
from contextlib import closing, suppress
from itertools import count, islice
from random import Random

from storage.folder import DATABASE_NAME
from tests.support.crashes.load import REPEAT_MARK, WAIT, Sent
from tests.support.crashes.purses import MiiLoad
from tests.support.crashes.tables import ClockLoad, LeluLoad, UminekoLoad
from tests.support.napcat import FakeNapCat
from tests.support.process import TOKEN, Server

LOADS = (*[UminekoLoad] * 4, *[ClockLoad] * 2, *[LeluLoad] * 2, MiiLoad)
PATIENCE = 60  # seconds for a receipt, within one life of the process


class Driver:
    """Plays one game after another, and outlives the process."""

    def __init__(self, trial, kind):
        self.trial, self.kind, self.rng = trial, kind, Random(trial.rng.random())
        self.load, self.sent = trial.new_game(kind, self.rng)
        self.waiting = None  # the last command's event, and where in its chat to look from
        self.answered = None  # the last event that had its receipt

    async def run(self):
        await self.catch_up()
        while command := self._choose():
            if command is WAIT:
                await asyncio.sleep(0.2)
                continue
            napcat, (group, person, text, *_) = self.trial.napcat, command
            if command.needs_quiet:
                await self.trial.drained(command.address)
            self.sent.append(Sent(command))
            self.waiting = [None, len(self._chat())]
            posting = napcat.group(group, person, text) if group else napcat.private(person, text)
            self.waiting[0] = await posting
            await self._await_receipt()

    async def catch_up(self):
        """A client may repeat an event after a redial, or never send it again."""
        napcat, tally = self.trial.napcat, self.trial.tally
        if self.answered and (self.trial.always_repeats or self.rng.random() < 0.3):
            tally["acknowledged events sent again"] += 1
            await napcat.emit(self.answered)
        if self.waiting and self.waiting[0] and self.rng.random() < 0.6:
            tally["unacknowledged events sent again"] += 1
            await napcat.emit(self.waiting[0])
            await self._await_receipt()
        elif self.waiting:
            self.waiting[0] = None
            await self.trial.drained(self.sent[-1].command.address)
            self.sent[-1].is_acknowledged, self.waiting = self._has_receipt(), None

    def _choose(self):
        # A repeat of a recent receipt must not pass for the next one.
        recent = {receipt for each in self.sent[-3:] for receipt in each.command.receipts}
        with self.trial.database() as database:
            first = None
            for command in islice(self.load.candidates(database), 10):
                first = first or command
                if recent.isdisjoint(command.receipts):
                    return command
        if first is None:
            self.load, self.sent = self.trial.new_game(self.kind, self.rng)
        return first or self._choose()

    def _chat(self):
        group, person, *_ = self.sent[-1].command
        return self.trial.napcat.groups[group] if group else self.trial.napcat.inbox[person]

    def _has_receipt(self):
        heard = "\n".join(self._chat()[self.waiting[1] :])
        return any(receipt in heard for receipt in self.sent[-1].command.receipts)

    async def _await_receipt(self):
        try:
            await self.trial.napcat.until(self._has_receipt, self.trial.patience)
        except AssertionError:
            command, last = self.sent[-1].command, self._chat()[-1:]
            self.trial.faults.append(f"no receipt for {command}; its chat last heard {last}")
        else:
            self.sent[-1].is_acknowledged, self.answered = True, self.waiting[0]
        self.waiting = None


class Trial:
    always_repeats = False  # each driver's last acknowledged event, after every start

    def __init__(self, folder, seed, loads=LOADS, sabotage=None, patience=PATIENCE):
        """`sabotage` is SQL to run after each kill, to show that the audit can fail."""
        self.folder, self.rng, self.sabotage, self.patience = (
            folder,
            Random(seed),
            sabotage,
            patience,
        )
        self.file = folder / "data" / DATABASE_NAME
        self.server = Server(folder, more_settings=ClockLoad.SETTINGS)
        self.napcat = FakeNapCat(self.server.port, TOKEN)
        self.tally, self.faults, self.games = Counter(), [], []
        self._numbers = count(1000)
        self._drivers = [Driver(self, kind) for kind in loads]
        self._start_takes = 1.0

    def new_game(self, kind, rng):
        self.games.append((kind(next(self._numbers), rng), []))
        return self.games[-1]

    def database(self):
        return closing(sqlite3.connect(f"{self.file.as_uri()}?mode=ro", uri=True))

    async def drained(self, recipient="%"):
        for _ in range(50 * self.patience):
            with self.database() as database:
                query = "SELECT 1 FROM outbox WHERE recipient LIKE ?"
                if not database.execute(query, (recipient,)).fetchone():
                    return
            await asyncio.sleep(0.02)
        self.faults.append(f"the outbox for {recipient} never emptied")

    async def kill_while_starting(self):
        await self.server.start()
        await asyncio.sleep(self.rng.uniform(0.5, 1) * self._start_takes)
        self.tally["kills while starting"] += 1
        await self._kill()

    async def kill_under_load(self, until=None):
        """At a random moment, soon after `until` holds or some commands have been sent."""
        await self._start()
        goal = self._commands() + max(0, self.rng.randrange(-50, 200))
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(driver.run()) for driver in self._drivers]
            until = until or (lambda: self._commands() >= goal)
            await self.napcat.until(until, 10 * self.patience)
            await asyncio.sleep(self.rng.uniform(0, 0.1))
            self.server.process.kill()
            for task in tasks:
                task.cancel()
        self.tally["kills under load"] += 1
        await self._kill()

    async def finish(self):
        """One more life, in which what is owed can arrive."""
        await self._start()
        await asyncio.gather(*(driver.catch_up() for driver in self._drivers))
        await self._pause_clocks()
        await self.drained()
        self.server.process.terminate()
        await self.server.process.wait()

    async def close(self):
        await self.server.kill()
        await self.napcat.disconnect()

    def audit(self):
        """The faults, and the counts of what was done and checked."""
        faults, tally = list(self.faults), self.tally.copy()
        with self.database() as database:
            faults += _damage(database)
            for load, sent in self.games:
                found = load.audit(database, sent, self.napcat, tally)
                faults += [f"{type(load).__name__}: {fault}" for fault in found]
                tally["commands"] += len(sent)
                tally["commands acknowledged"] += sum(each.is_acknowledged for each in sent)
        for chat in (*self.napcat.groups.values(), *self.napcat.inbox.values()):
            tally["messages"] += len(chat)
            tally["messages marked as repeats"] += sum(REPEAT_MARK in text for text in chat)
        log = self.server.log.read_text("utf-8").splitlines()
        return faults + [f"logged: {x}" for x in log if " ERROR " in x or "Traceback" in x], tally

    async def _pause_clocks(self):
        """Or a deadline could fill the outbox again between its draining and the stop."""
        for load in (driver.load for driver in self._drivers if driver.kind is ClockLoad):

            def stands_still(load=load):
                with self.database() as database:
                    return not load.is_ticking(database)

            if not stands_still():
                await self.napcat.group(load.group, load.host, "/mod pause")
                await self.napcat.until(stands_still, self.patience)

    def _commands(self):
        return sum(len(sent) for _, sent in self.games)

    async def _start(self):
        began = asyncio.get_running_loop().time()
        await self.server.start()
        try:
            await self.napcat.connect(self.patience)
        except OSError:
            raise AssertionError(f"No start:\n{self.server.log.read_text()[-3000:]}") from None
        self._start_takes = asyncio.get_running_loop().time() - began

    async def _kill(self):
        await self.close()
        self.napcat.calls.clear()  # pictures would fill the memory
        self.napcat.effects.clear()
        if not self.file.exists():
            return
        # On a copy, so that recovering the real one is left to the next start.
        copy = self.folder / "copy"
        shutil.copytree(self.file.parent, copy)
        with closing(sqlite3.connect(copy / DATABASE_NAME)) as database:
            self.faults += _damage(database)
        shutil.rmtree(copy)
        if self.sabotage:
            with (
                closing(sqlite3.connect(self.file)) as database,
                suppress(sqlite3.OperationalError),
            ):
                database.executescript(self.sabotage)


def _damage(database):
    try:
        verdicts = database.execute("PRAGMA integrity_check").fetchall()
    except sqlite3.DatabaseError as error:
        verdicts = [(str(error),)]
    return [f"integrity: {verdict}" for (verdict,) in verdicts if verdict != "ok"]
