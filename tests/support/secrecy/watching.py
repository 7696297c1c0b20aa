"""Plays one game of a pair through the referee, and notes all that its observer gets."""

from dataclasses import dataclass, replace
from enum import Flag, auto
from random import Random
from typing import NamedTuple

from bot.core.chat import Kind
from bot.core.party.absence import MISSES_TO_LOSE_A_SEAT
from bot.core.text.spelling import MENTION
from tests.support.chat import ADMIN, BYSTANDER, MODERATOR, SEATS, Bot
from tests.support.secrecy import computers, probes
from tests.support.secrecy.entitlement import room_of
from tests.support.secrecy.platforms import PLATFORMS
from tests.support.secrecy.script import SUBSTITUTE, Scripted

GROUP, TWIN_GROUP = "qq:group:island", "discord:group:mainland"
OUTAGE = 120
SPECTATOR = 105  # of every game, and never its observer


class Twist(Flag):
    """What befalls both games of a pair alike."""

    NONE = 0
    RESTARTS = auto()  # in each phase, once its orders are in
    UNDOS = auto()  # each resolution and removal is undone, and then done again
    LINKS = auto()  # the group and every person have a twin on a rich platform
    FORMATS = auto()  # turns, mutes, a secret ballot, held results and stories: see `formats`


@dataclass(frozen=True)
class Effort:
    arguments: int  # for each command, in each place and phase
    stride: int = 1  # above 1, the commands take turns over that many phases


class Sight(NamedTuple):
    phase: str
    what: str  # message, ping, mute, probe, autocomplete, deadline, windows or computers
    where: object
    content: object


class Watch:
    bot_type = Bot

    def __init__(self, pair, script, folder, platform, effort, twists):
        self.observer, self.script, self.effort, self.twists = pair.observer, script, effort, twists
        self.person = self.observer.seat or BYSTANDER
        if self.observer.kind == "substitute":
            self.person = SUBSTITUTE
        self.account, self.twin = f"qq:{self.person}", f"discord:{self.person}"
        self.pair, self.seed = pair, pair.seed
        self.rng = Random(pair.seed)  # for the probes, which are the same in both games
        self.people = {seat: seat for seat in SEATS}
        self.phase, self.sights = "deal", []

        chance = self._chance()
        chance.roles = script.roles
        self.bot = self.bot_type(folder, chance, admins=[self.account] * self.observer.is_operator)
        self.bot.platform = PLATFORMS[platform]()
        self.bot.other_platforms = [PLATFORMS["rich"]("discord")] * (Twist.LINKS in twists)
        self.platforms = [self.bot.platform, *self.bot.other_platforms]

    def _chance(self):
        return Scripted(self.seed)

    async def run(self):
        alike = computers.seats_that_know_the_same(self.pair)
        async with self.bot:
            if Twist.LINKS in self.twists:
                await self._link()
            await self._deal()
            for number, scene in enumerate(self.script.scenes):
                self.phase = scene.title
                self._look()
                await self._play(number, scene)
                await self._restart()
                misses = min(self._table.players[seat].misses for seat in scene.holdouts)
                assert misses < MISSES_TO_LOSE_A_SEAT, f"a probe could end {scene.title}"
                await self._probe(number)
                await self._try_computers(alike[number])
                self._look()
                await self._end(scene)
                await self._await_result(number)
                if Twist.UNDOS in self.twists:
                    await self._undo()
                    await self._probe(number)
                    await self._type([MODERATOR], GROUP, "/mod advance")
                    await self._await_result(number)
                assert self._is_at(scene.after), f"{scene.title} left its script"
            self._look()
        return self.sights

    @property
    def _table(self):
        return self.bot.referee._services.tables.get(1)

    def _is_at(self, state):
        return self._table.state == state

    async def _type(self, people, chat, text, **facts):
        """By DM if there is no `chat`."""
        for person in people:
            incoming = self.bot.incoming(person, chat or f"qq:{person}", text, **facts)
            incoming = replace(incoming, is_deliberate=True)  # the clock stands still
            self.bot.referee.receive(incoming)
        await self.bot.referee.settle()
        self._read()

    async def _link(self):
        people = (*SEATS, BYSTANDER, SUBSTITUTE)
        chats = [(ADMIN, GROUP, TWIN_GROUP), *((n, f"qq:{n}", f"discord:{n}") for n in people)]
        for person, here, there in chats:
            await self._type([person], here, "/link")
            [code] = self.bot.referee._services.link_codes
            answer = self.bot.incoming(person, there, f"/link {code}")
            self.bot.referee.receive(replace(answer, sender=f"discord:{person}"))
            await self.bot.referee.settle()

    async def _restart(self):
        if Twist.RESTARTS in self.twists:
            await self.bot.restart(after=OUTAGE)
            self._read()

    async def _undo(self):
        for line in ("/mod undo", "/mod undo confirm"):
            await self._type([MODERATOR], None, line)
        self._look()

    async def _deal(self):
        host = self.person if self.observer.is_host else MODERATOR
        await self._type([host], GROUP, "/new umineko")
        await self._type([host], GROUP, f"/settings board reveal {self.script.reveal}")
        await self._type(SEATS, GROUP, "/join")
        await self._prepare(host)
        await self._type([host], GROUP, "/start")

    async def _prepare(self, host):
        """The full lobby."""
        if self.observer.is_host:
            mentions = (f"qq:{MODERATOR}",)
            await self._type([ADMIN], GROUP, f"/mod appoint {MENTION}", mentions=mentions)
        await self._type([SPECTATOR], GROUP, "/watch")
        await self._type([MODERATOR], None, "/mod watch allow")

    async def _play(self, number, scene):
        await self._write_privately()
        for act in scene.acts:
            await self._act(act)
            if act.do == "remove" and Twist.UNDOS in self.twists:
                await self._undo()
                await self._act(act)

    async def _write_privately(self):
        """A killer and the moderator, of what the observer must not learn."""
        state, own = self._table.state, self.observer.seat
        killers = [seat for seat in state.alive if room_of(state, seat) == "killers"]
        if killers and own not in killers:
            seat = killers[0]
            await self._type([self.people[seat]], None, f"ask about {killers}")
            for line in (f"tell {seat}", f"warn {seat}", "say killers"):
                await self._type([MODERATOR], None, f"/mod {line} about {killers}")

    async def _act(self, act):
        if act.do == "replace":
            await self._type([SUBSTITUTE], GROUP, "/sub")
            self.people[act.targets[0]] = SUBSTITUTE
        chat, text = GROUP if act.place == "group" else None, f"/{act.line}"
        if act.place == "room":
            shows = 1, room_of(self._table.state, act.seat)
            windows = self.bot.referee.windows.items()
            chat = next((at for at, w in windows if w.shows == shows and at.startswith("qq")), None)
            text = act.words if chat and act.do == "say" else text
        await self._type([self.people.get(act.seat, MODERATOR)], chat, text)
        if act.seat is None:
            await self._type([MODERATOR], chat, "/confirm")

    async def _end(self, scene):
        self.bot.rng.due = [*scene.draws.values()]
        phase = self._table.phase
        if phase.closes_at:  # everyone has voted
            await self._skip_to(phase.closes_at)
            return
        await self._skip_to(phase.reminder_at)
        if scene.ending == "deadline":
            await self._skip_to(phase.deadline)
        elif scene.ending == "moderator":
            await self._type([MODERATOR], GROUP, "/mod advance")
        else:
            seats = sorted(SEATS, key=lambda seat: seat in scene.holdouts)
            await self._type([self.people[seat] for seat in seats], None, "ready")
            if self._table and self._table.phase.is_warned:  # nobody has voted
                await self._skip_to(self._table.phase.closes_at)

    async def _await_result(self, number):
        """It has come already, unless results are held."""

    async def _skip_to(self, moment):
        await self.bot.skip_to(moment)
        self._read()

    def _see(self, what, where, content):
        self.sights.append(Sight(self.phase, what, where, content))

    def _read(self):
        readable = {GROUP, TWIN_GROUP, self.account, self.twin}
        for platform in self.platforms:
            sent = [each for each in platform.sent if readable & each[1]]
            platform.sent.clear()
            if platform.inside:
                # Tending a window takes a commit, which other chats' messages race against.
                sent.sort(key=lambda each: each[0])
            for recipient, _, parts in sent:
                self._see("message", recipient, (self.bot.now, parts))
                for account in (each for part in parts for each in part.extras.pings):
                    self._see("ping", recipient, (self.bot.now, account))
            for group, *mute in platform.mutes:
                self._see("mute", group, (self.bot.now, *mute))
            platform.mutes.clear()

    def _chats(self):
        """Where the observer types."""
        return [self.account, GROUP, *self.bot.platform.windows_of(self.account)]

    def _twin_windows(self):
        return {
            window: inside
            for platform in self.bot.other_platforms
            for window, inside in platform.windows_of(self.twin).items()
        }

    def _look(self):
        self._see("deadline", GROUP, self._table.phase.deadline)
        self._see("windows", self.account, self.bot.platform.windows_of(self.account))
        self._see("windows", self.twin, self._twin_windows())
        for chat in self._chats():
            self._see("autocomplete", chat, self.bot.referee.seats_near(self.account, chat))

    async def _try_computers(self, seats):
        seats = [seat for seat in seats if seat != self.observer.seat]
        letters = await computers.letters_from(self.bot, seats)
        self._see("computers", GROUP, [x.text for x in letters if x.recipient in self._chats()])

    async def _probe(self, number):
        arguments, stride = self.effort.arguments, self.effort.stride
        questions, share = [], slice((number + self.seed) % stride, None, stride)
        is_group, buried = self.observer.kind == "group", self._table.rooms.get("graveyard", ())
        for chat in [GROUP] * 2 if is_group else self._chats():
            for line in probes.lines_for(self.bot.referee.commands, self.rng, arguments, share):
                # The group sees what any player is answered there, whatever their role.
                asker = self.rng.choice(SEATS) if is_group else self.person
                # The graveyard's members do not know each other's roles either.
                if chat not in (GROUP, self.account) and self.person in buried:
                    asker = self.rng.choice(buried)
                questions.append((asker, chat, line))
        self._see_answers(questions, await probes.probe(self.bot, questions))

    def _see_answers(self, questions, answers):
        chats = [*self._chats(), self.twin, TWIN_GROUP, *self._twin_windows()]
        for question, (letters, deadlines) in zip(questions, answers, strict=True):
            seen = [
                (x.recipient, x.kind, x.text, x.extras)
                for x in letters
                if x.recipient in chats or x.kind == Kind.MUTE
            ]
            self._see("probe", question, (seen, deadlines))
