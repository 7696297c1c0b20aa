"""One use of a command: who typed what, and at which table."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, Generic, cast

from typing_extensions import TypeVar

from bot.core.chat import Incoming, Kind
from bot.core.commands import Command, Refused, TableKind, When, Who
from bot.core.interfaces.game import Choice
from bot.core.interfaces.party import Game
from bot.core.model.duel_table import DuelTable
from bot.core.model.house_rules import HouseRules
from bot.core.model.party_table import PartyTable
from bot.core.model.table import BaseTable, StateT
from bot.core.parsing.parser import Parsed
from bot.core.parsing.targets import read_seats
from bot.core.state.outgoing import Outgoing
from bot.core.state.transaction import Transaction
from bot.core.text.sheets import Sheet
from bot.core.text.spelling import display_name, fold, one_line, person_name, trim
from bot.core.text.wording import Text, Wording
from storage import journal

SHORT_LINE = 40  # characters of a line that a refusal repeats
PICTURE_WORDS = ("图", "图片", "picture", "pic", "image")

TableT = TypeVar("TableT", bound=BaseTable, default=PartyTable[StateT])


@dataclass(frozen=True, slots=True)
class Call(Generic[StateT, TableT]):
    tx: Transaction
    incoming: Incoming
    parsed: Parsed
    at: TableT | None
    acting_for: int | None = None  # the seat for which a moderator gives it

    @property
    def table(self) -> TableT:
        assert self.at, "only a command for Who.ANYONE runs without a table"
        return self.at

    @property
    def kind(self) -> TableKind | None:
        return self.at.kind if self.at else None

    @property
    def is_public(self) -> bool:
        """Whether the group saw the command. Nobody sees a slash command or a button's press."""
        return not (self.incoming.is_private or self.incoming.aside)

    @property
    def game(self: "Call[StateT, PartyTable[StateT]]") -> Game[StateT]:
        return self.tx.game(self.table)

    @property
    def is_seated(self) -> bool:
        return self.table.seat_of(self.incoming.sender) is not None

    @property
    def has_played(self) -> bool:
        return self.table.has_played(self.incoming.sender)

    @property
    def seat(self) -> int:
        seat = self.acting_for or self.table.seat_of(self.incoming.sender)
        assert seat is not None, "only a player has a seat"
        return seat

    @property
    def is_operator(self) -> bool:
        return self.tx.services.is_operator(self.incoming.sender)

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
        return Text("actor-admin", name=person_name(self.incoming.sender_name))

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
        giver = self.table.people.get(self.acting_for) if self.acting_for else None
        return read_seats(self.parsed, self.table, giver or self.incoming.sender)

    def game_named(
        self, among: Collection[str], words: str | None = None
    ) -> tuple[str | None, str]:
        """The game with which the words begin, if any, and the rest of them."""
        games, words = self.tx.services.all_games, self.words if words is None else words
        names = [(fold(name), game) for game in among for name in games[game].names]
        for name, game in sorted(names, key=lambda each: -len(each[0])):
            if found := re.match(" *".join(map(re.escape, name)), words):
                return game, words[found.end() :].strip()
        return None, words

    def new_table(self, game: str, rules: HouseRules, lobby_minutes: float) -> TableT:
        """A lobby here, with the sender as its host."""
        tx, length = self.tx, 60 * lobby_minutes
        table = tx.services.tables.models[game](
            id=next(tx.services.table_ids),
            game=game,
            group=self.incoming.chat,
            group_name=display_name(self.incoming.chat_name),
            host=self.incoming.sender,
            rules=rules,
            phase={"opened_at": tx.now, "length": length, "deadline": tx.now + length},
        )
        table.adopt_twins(tx.services.links)
        tx.add_table(table)
        return cast(TableT, table)

    def reply(
        self, wording: Wording, kind: Kind = Kind.REPLY, choices: Sequence[Choice] = ()
    ) -> None:
        self.tx.send(self.incoming.reply_to, wording, self.at, kind, choices=choices)

    def announce(self, wording: Wording, choices: Sequence[Choice] = ()) -> None:
        """Tell the group, and the sender too if they wrote by DM."""
        self.tx.announce(self.table, wording, Kind.NOTICE, choices)
        if self.incoming.is_private:
            self.reply(wording)

    def announce_in_panel(self, wording: Wording, choices: Sequence[Choice] = ()) -> None:
        """A change to a lobby, for which a group that has its panel needs no message."""
        self.tx.broadcast(self.table, wording, choices=choices, is_in_panel=True)
        if self.incoming.is_private or self.incoming.aside:
            self.reply(wording)

    def log(self, action: str, **facts: object) -> None:
        """Keep a moderation in the game's record."""
        body = {"note": action, "by": self.incoming.sender, **facts}
        if self.table.in_play:
            self.tx.record(self.table, journal.Kind.NOTE, body)

    def reply_with_picture(self, wording: Wording, picture: Callable[[], Sheet[Wording]]) -> None:
        """The picture if they asked for it, with the wording as its fall-back."""
        if self.words in PICTURE_WORDS:
            self.tx.post(
                Outgoing(self.incoming.reply_to, wording, self.at, Kind.FILE, picture=picture())
            )
        else:
            self.reply(wording)

    def obstacle(self, command: Command) -> Refused | None:
        """What in the command's declaration keeps the sender from using it at this table."""
        if command.who is Who.ANYONE:
            return None
        if self.at is None:
            return Refused(Text("no-table-of-yours" if self.incoming.is_private else "no-table"))
        if not self.tx.services.takes(self.table, command):
            return Refused(Text("not-this-game"))
        if command.who is Who.PLAYER and not self.table.may_play(self.incoming.sender):
            return Refused(Text("only-player"))
        if command.when is When.PLAY and not self.table.in_play:
            return Refused(self.table.not_started)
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


AnyCall = Call[Any]  # at the table of any party game
DuelCall = Call[StateT, DuelTable[StateT]]
TableCall = Call[Any, BaseTable]  # at a table of either kind


def only_in_group(incoming: Incoming) -> Text:
    return Text("only-in-group", line=one_line(incoming.text).lstrip("/／")[:SHORT_LINE])
