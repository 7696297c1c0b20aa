"""A command's first word may be left out wherever nothing else could be meant."""

from collections.abc import Iterator

from bot.core.chat import Address, Incoming
from bot.core.commands import Command, Who
from bot.core.parser import Parsed, Parser, is_for_bot
from bot.core.spelling import fold
from bot.core.table import AnyTable
from bot.core.transaction import Transaction

MODERATORS_WORDS = ("法官", "mod")
CONFIRMATIONS = ("确认", "确定", "confirm", "yes")


async def reading(tx: Transaction, parser: Parser, incoming: Incoming, parsed: Parsed) -> Parsed:
    """A world's name, from someone at no table, or "mod", from someone who only moderates."""
    if incoming.pressed_in or parsed.table_id is not None:
        return parsed
    tables, command = tx.hall.tables.open_at(incoming.sender), parsed.command
    if not tables and _may_mean_a_world(incoming, command):
        for world in tx.hall.worlds.values():
            for named in _after(parser, incoming, world.name):
                if await world.knows(tx, incoming.sender):
                    return named
    if not incoming.is_dm:
        return parsed
    if command is None and parsed.words in CONFIRMATIONS and "?" not in fold(incoming.text):
        awaited = [line for table in tables for line in _to_confirm(table, incoming.sender)]
        if len(awaited) == 1:
            return parser.parse(awaited[0])
    is_for_players = command is None or command.who is Who.PLAYER
    if tables and is_for_players and all(t.is_moderated_by(incoming.sender) for t in tables):
        return next(filter(_is_plain, _after(parser, incoming, *MODERATORS_WORDS)), parsed)
    return parsed


def _may_mean_a_world(incoming: Incoming, command: Command | None) -> bool:
    """In a group only an answer such as "/accept" does, which no duel of theirs is waiting for."""
    if incoming.is_dm:
        return command is None or command.who is not Who.ANYONE
    return bool(command and is_for_bot(incoming) and command.english in ("accept", "decline"))


def _to_confirm(table: AnyTable, account: Address) -> Iterator[str]:
    """The lines that the bot has asked them for."""
    if seat := table.seat_of(account):
        player = table.players[seat]
        if player.draft and player.speaks_last_in == table.phase.serial:
            yield f"#{table.id} will confirm"
    elif table.is_moderated_by(account) and table.phase.undo_offered:
        yield f"#{table.id} mod undo confirm"


def _is_plain(named: Parsed) -> bool:
    """With no space, "公告是什么" is a question, and not an announcement."""
    if not (named.command and named.glued and named.words):
        return True
    begins_with_seat = named.words[0].isdecimal() and not named.is_question
    return begins_with_seat or named.words in CONFIRMATIONS


def _after(parser: Parser, incoming: Incoming, *first_words: str) -> Iterator[Parsed]:
    for word in first_words:
        named = parser.parse(f"{word} {incoming.text.lstrip('/／ ')}", incoming.mentions)
        if named.command not in (None, parser.names.get(word)):
            yield named
