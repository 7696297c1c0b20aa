"""Plays one game of an edition's pair through the referee, and notes all that its observer gets."""

from engines.editions.state import ELECTING, VOTING
from tests.support.chat import MODERATOR
from tests.support.secrecy import probes
from tests.support.secrecy.comparing import verdict_of
from tests.support.secrecy.editions.entitlement import room_of
from tests.support.secrecy.editions.probes import lines_for
from tests.support.secrecy.editions.script import ADVANCE, Lots
from tests.support.secrecy.watching import GROUP, Twist, Watch


async def compare(pair, folder, platform, effort, twists=Twist.NONE):
    """Of the twists, `FORMATS` adds only silent nights: turns are the editions' default."""
    games = ("one", pair.one), ("other", pair.other)
    watches = (EditionWatch(pair, s, folder / name, platform, effort, twists) for name, s in games)
    return verdict_of(*[await watch.run() for watch in watches])


class EditionWatch(Watch):
    def _chance(self):
        return Lots(self.script.luck)

    async def run(self):
        async with self.bot:
            if Twist.LINKS in self.twists:
                await self._link()
            await self._deal()
            self.expected = self.script.dealt()
            for number, scene in enumerate(self.script.scenes):
                self.phase = f"{number}: {self.expected.phase} {self.expected.round}"
                await self._play(number, scene)
                assert self._is_at(self.expected), f"{self.phase} left its script"
        return self.sights

    def _is_at(self, state):
        stored = self._table.state
        return stored.but(edition="", other_skills=()) == state.but(edition="", other_skills=())

    async def _deal(self):
        script = self.script
        await self._type([MODERATOR], GROUP, f"/new edition {script.edition}")
        for words in self._settings():
            await self._type([MODERATOR], GROUP, f"/settings {words}")
        await self._type(range(1, len(script.roles) + 1), GROUP, "/join")
        await self._prepare(MODERATOR)
        await self._type([MODERATOR], GROUP, "/start")

    def _settings(self):
        if self.script.board:
            yield f"board {self.script.board}"
        if self.script.reveal:
            yield f"board reveal {self.script.reveal}"
        if Twist.FORMATS in self.twists:
            yield "silence on"

    async def _play(self, number, scene):
        is_last = scene is self.script.scenes[-1]
        self._look()
        if self._table.phase.turns:
            await self._probe(number + 1)
            await self._skip_to(self._table.phase.deadline)
            while self._table.phase.turns:
                await self._type([MODERATOR], GROUP, "/mod advance")
        for act in scene.acts if is_last else scene.acts[:-1]:
            await self._act(act)
        await self._restart()
        self._look()
        await self._probe(number)
        if is_last:
            return
        if scene.acts[-1] != ADVANCE:
            await self._act(scene.acts[-1])
            return
        await self._end(scene)
        if Twist.UNDOS in self.twists:
            await self._undo()
            await self._probe(number + 2)
            await self._type([MODERATOR], GROUP, "/mod advance")
        self.expected = self.script.applied(self.expected, ADVANCE)

    async def _act(self, act):
        chat, text = GROUP if act.place == "group" else None, f"/{act.line}"
        if act.place == "room":
            shows, windows = (1, room_of(self.expected, act.seat)), self.bot.referee.windows
            found = (at for at, w in windows.items() if w.shows == shows and at.startswith("qq"))
            chat = next(found, None)
            text = act.words if chat and act.do == "say" else text
        if (act.do, act.words) == ("withdraw", "run"):
            text = "/unrun"
        await self._type([act.seat or MODERATOR], chat, text)
        if act.seat is None:
            await self._type([MODERATOR], chat, "/confirm")
        self.expected = self.script.applied(self.expected, act)

    async def _end(self, scene):
        serial = self._table.phase.serial
        if scene.ending == "ready" and self.expected.phase not in VOTING:
            early = {act.seat for act in scene.acts if act.do == "ready"}
            awaited = self.bot.referee._services.games["edition"].stage(self.expected).awaited
            holdouts = [seat for seat in awaited if seat not in early]
            # The observer first, or their receipt would race with the announcement.
            await self._type({self.person} & {*holdouts}, None, "/ready")
            await self._type([seat for seat in holdouts if seat != self.person], None, "/ready")
        elif scene.ending == "deadline":
            for moment in (self._table.phase.reminder_at, self._table.phase.deadline):
                await self._skip_to(moment)
        if self._table.phase.serial == serial:
            await self._type([MODERATOR], GROUP, "/mod advance")

    def _look(self):
        super()._look()
        for chat in self._chats():
            self._see("autocomplete", chat, self.bot.referee.completions_for(self.account, chat))

    async def _probe(self, number):
        arguments, stride = self.effort.arguments, self.effort.stride
        questions, share = [], slice((number + self.seed) % stride, None, stride)
        is_group, state = self.observer.kind == "group", self._table.state
        for chat in [GROUP] * 2 if is_group else self._chats():
            for line in lines_for(self.bot.referee, self._table, self.rng, arguments, share):
                # The group sees what any player is answered there, whatever their role.
                asker = self.rng.choice(state.seats) if is_group else self.person
                # The graveyard's members do not know each other's roles either.
                if chat not in (GROUP, self.account) and self.person in state.dead:
                    asker = self.rng.choice(state.rooms["graveyard"])
                questions.append((asker, chat, line))

        def shows_by_right():
            """A day skill does. So does the last rival's standing down, which brings the dawn."""
            after = self._table.state
            has_stood_down = state.phase in ELECTING and len(state.candidates) == 2
            has_stood_down &= after.phase not in ELECTING and after.sheriff is not None
            deeds = after.deeds[len(state.deeds) :]
            return has_stood_down or (not is_group and any(deed.skill for deed in deeds))

        self._see_answers(questions, await probes.probe(self.bot, questions, shows_by_right))
