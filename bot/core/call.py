"""One use of a command: who typed what, and at which table."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from bot.core.chat import Incoming, Kind
from bot.core.commands import Command, Refused, When, Who
from bot.core.game import Choice, Game
from bot.core.house import HouseRules
from bot.core.parser import Parsed
from bot.core.sheets import Sheet
from bot.core.spelling import display_name, fold, trim
from bot.core.table import AnyTable, Phase, StateT, Table
from bot.core.targets import read_seats
from bot.core.transaction import Transaction
from bot.core.wording import Text, Wording
from storage import journal

PICTURE_WORDS = ("图", "图片", "picture", "pic", "image")


@dataclass(frozen=True, slots=True)
class Call(Generic[StateT]):
    tx: Transaction
    incoming: Incoming
    parsed: Parsed
    at: Table[StateT] | None
    acting_for: int | None = None  # the seat for which a moderator gives it

    @property
    def table(self) -> Table[StateT]:
        assert self.at, "only a command for Who.ANYONE runs without a table"
        return self.at

    @property
    def game(self) -> Game[StateT]:
        return self.tx.game(self.table)

    @property
    def is_duel(self) -> bool:
        return self.at is not None and self.tx.hall.is_duel(self.at)

    @property
    def is_seated(self) -> bool:
        return self.table.seat_of(self.incoming.sender) is not None

    @property
    def has_played(self) -> bool:
        """Giving up a seat does not make anyone impartial."""
        return self.is_seated or self.incoming.sender in self.table.former_players

    @property
    def seat(self) -> int:
        seat = self.acting_for or self.table.seat_of(self.incoming.sender)
        assert seat is not None, "only a player has a seat"
        return seat

    @property
    def is_operator(self) -> bool:
        hall = self.tx.hall
        return any(each in hall.settings.admins for each in hall.with_twin(self.incoming.sender))

    @property
    def is_admin(self) -> bool:
        """A group admin or an operator, who have their powers in public only."""
        return not self.incoming.is_private and (self.is_operator or self.incoming.sender_is_admin)

    @property
    def is_host(self) -> bool:
        """The host, or someone who may stand in for them."""
        table, sender = self.at, self.incoming.sender
        return self.is_admin or bool(table and (table.is_hosted_by(sender) or self.is_moderator))

    @property
    def is_moderator(self) -> bool:
        return self.table.is_moderated_by(self.incoming.sender)

    @property
    def actor(self) -> Wording:
        """The sender, as the group knows them."""
        if self.is_seated:
            return self.table.roster.seat(self.seat)
        if self.is_moderator:
            return Text("actor-moderator")
        return Text("actor-admin", name=display_name(self.incoming.sender_name))

    @property
    def words(self) -> str:
        return trim(self.parsed.words)

    def misread(self) -> Refused:
        """For words left over: it shows the command as it would work."""
        command = self.parsed.command
        assert command
        usage, purpose = command.usage, command.purpose
        return Refused(Text("did-you-mean", slash="/", usage=usage, purpose=purpose))

    def seats(self) -> tuple[int, ...]:
        giver = self.table.people.get(self.acting_for or 0, self.incoming.sender)
        return read_seats(self.parsed, self.table, giver)

    def game_named(self, among: Collection[str]) -> tuple[str | None, str]:
        """The game with which the words begin, if any, and the rest of them."""
        games = self.tx.hall.all_games
        names = [(fold(name), game) for game in among for name in games[game].names]
        for name, game in sorted(names, key=lambda each: -len(each[0])):
            if found := re.match(" *".join(map(re.escape, name)), self.words):
                return game, self.words[found.end() :].strip()
        return None, self.words

    def new_table(self, game: str, rules: HouseRules, lobby_minutes: float) -> AnyTable:
        """A lobby here, with the sender as its host."""
        tx, length = self.tx, 60 * lobby_minutes
        table = tx.hall.tables.models[game](
            id=next(tx.hall.table_ids),
            game=game,
            group=self.incoming.chat,
            group_name=display_name(self.incoming.chat_name),
            host=self.incoming.sender,
            rules=rules,
            phase=Phase(opened_at=tx.now, length=length, deadline=tx.now + length),
        )
        table.adopt_twins(tx.hall.links)
        tx.add_table(table)
        return table

    def reply(
        self, wording: Wording, kind: Kind = Kind.REPLY, choices: Sequence[Choice] = ()
    ) -> None:
        self.tx.say(self.incoming.reply_to, wording, self.at, kind, choices=choices)

    def announce(self, wording: Wording, choices: Sequence[Choice] = ()) -> None:
        """Tell the group, and the sender too if they wrote by DM."""
        self.tx.announce(self.table, wording, Kind.NOTICE, choices)
        if self.incoming.is_private:
            self.reply(wording)

    def log(self, action: str, **facts: object) -> None:
        """Keep a moderation in the game's record."""
        body = {"note": action, "by": self.incoming.sender, **facts}
        if self.table.in_play:
            self.tx.record(self.table, journal.Kind.NOTE, body)

    def reply_with_picture(self, wording: Wording, picture: Callable[[], Sheet[Wording]]) -> None:
        """The picture if they asked for it, with the wording as its fall-back."""
        if self.words in PICTURE_WORDS:
            self.tx.say(self.incoming.reply_to, wording, self.at, Kind.FILE, picture=picture())
        else:
            self.reply(wording)

    def obstacle(self, command: Command) -> Refused | None:
        """What in the command's declaration keeps the sender from using it at this table."""
        if command.who is Who.ANYONE:
            return None
        if self.at is None:
            return Refused(Text("no-table-of-yours" if self.incoming.is_private else "no-table"))
        if not self.tx.hall.takes(self.table, command):
            return Refused(Text("not-this-game"))
        if self.is_duel and command.who is Who.PLAYER and not self.is_seated:
            return Refused(Text("only-player"))  # whatever other people's duel is waiting for
        if command.when is When.PLAY and not self.table.in_play:
            return Refused(Text("duel-not-started" if self.is_duel else "not-dealt-yet"))
        if command.when is When.LOBBY and self.table.in_play:
            return Refused(Text("already-dealt"))
        return None if self._is(command.who) else Refused(Text(f"only-{command.who.name.lower()}"))

    def _is(self, who: Who) -> bool:
        match who:
            case Who.PLAYER:
                return self.is_seated
            case Who.INVOLVED:
                return self.is_seated or self.is_host
            case Who.HOST:
                return self.is_host
            case Who.STAFF:
                return self.is_moderator or (self.is_admin and not self.has_played)
            case Who.MODERATOR:
                return self.is_moderator
            case Who.ANYONE | Who.ONLOOKER:
                return True


AnyCall = Call[Any]
