"""By DM, a command's first word may be left out wherever nothing else could be meant."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from bot.core.call import SHORT_LINE
from bot.core.chat import Address, Incoming
from bot.core.commands import Command, Takes, Who
from bot.core.model.table import BaseTable
from bot.core.parsing.parser import Parsed, Parser
from bot.core.routing import confirmation
from bot.core.state.services import Services
from bot.core.state.transaction import Transaction
from bot.core.text.spelling import CONFIRMATIONS, fold, is_question, trim

MODERATORS_WORDS = ("法官", "mod")


async def spelled_out(
    tx: Transaction, parser: Parser, incoming: Incoming, parsed: Parsed
) -> Parsed:
    """A world's name, from someone at no table, or "mod", from someone who only moderates."""
    if not incoming.is_dm or incoming.pressed_in or parsed.table_id is not None:
        return parsed
    tables, command = tx.services.tables.open_at(incoming.sender), parsed.command
    if not tables and (command is None or command.who is not Who.ANYONE):
        for world in tx.services.worlds.values():
            for named in _after(parser, incoming, world.name):
                if await world.knows(tx, incoming.sender):
                    return named
    folded = fold(incoming.text).lstrip("/ ")
    confirms = trim(folded) in CONFIRMATIONS and not is_question(folded)
    if confirms and any(_has_draft(t, incoming.sender) for t in tables):
        return parser.parse("will confirm")
    is_for_players = command is None or command.who is Who.PLAYER
    if tables and is_for_players and all(t.is_moderated_by(incoming.sender) for t in tables):
        return next(filter(_is_plain, _after(parser, incoming, *MODERATORS_WORDS)), parsed)
    return parsed


def may_be_for_a_world(services: Services, incoming: Incoming) -> bool:
    return any(_after(services.parser, incoming, *services.worlds))


class WorldReading(NamedTuple):
    world: str
    parsed: Parsed
    command: Command | None = None  # whose name makes the line clear, if the world's does not


async def awaited_by_world(
    tx: Transaction, parser: Parser, incoming: Incoming, parsed: Parsed
) -> WorldReading | None:
    """The line as a move that a world is waiting for, as "认输" is in a battle. In a group too."""
    if away := _away_from_tables(tx, parser, incoming, parsed):
        return away
    if incoming.aside or parsed.table_id is not None or len(incoming.text) > SHORT_LINE:
        return None
    for name, world in tx.services.worlds.items():
        for named in _after(parser, incoming, name):
            assert named.command
            is_other = named.command is not parsed.command
            if is_other and await world.awaits(tx, incoming.sender, named.command):
                return WorldReading(name, named)
    return None


def _away_from_tables(
    tx: Transaction, parser: Parser, incoming: Incoming, parsed: Parsed
) -> WorldReading | None:
    """The line as a duel reads it with no table, as a move in a lesson."""
    if incoming.pressed_in or parsed.table_id is not None:
        return None
    for name, duel in tx.services.duels.items():
        for each in filter(None, (parsed, parsed.otherwise)):
            if line := duel.reading_away_from_tables(tx, incoming, each.command, each.words):
                named = parser.parse(line)
                return WorldReading(name, named, named.command)
    return None


def _has_draft(table: BaseTable, account: Address) -> bool:
    """Of last words, which only wait to be confirmed."""
    player = table.players.get(table.seat_of(account) or 0)
    return bool(player and player.draft and player.speaks_last_in == table.phase.serial)


def _is_plain(named: Parsed) -> bool:
    """With no space, "公告3号的事先别发" is talk, and not an announcement."""
    if not (named.command and named.glued and named.words):
        return True
    if named.command.takes is Takes.TEXT:
        return named.command.begins_with_seat and named.words[0].isdecimal()
    return named.words[0].isdecimal() or named.words in CONFIRMATIONS


def _after(parser: Parser, incoming: Incoming, *first_words: str) -> Iterator[Parsed]:
    text = incoming.text.lstrip("/／ ")
    for word in first_words:
        if not parser.has_name_after(word, text):
            continue
        whole = replace(incoming, text=f"{word} {text}")
        named = confirmation.with_advance_confirmation(
            parser, whole, parser.parse(whole.text, whole.mentions)
        )
        if named.command not in (None, parser.names.get(word)):
            yield named
