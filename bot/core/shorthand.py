"""By DM, a command's first word may be left out wherever nothing else could be meant."""

from collections.abc import Iterator

from bot.core.chat import Incoming
from bot.core.commands import Who
from bot.core.parser import Parsed, Parser
from bot.core.transaction import Transaction

MODERATORS_WORDS = ("法官", "mod")


async def reading(tx: Transaction, parser: Parser, incoming: Incoming, parsed: Parsed) -> Parsed:
    """A world's name, from someone at no table, or "mod", from someone who only moderates."""
    if not incoming.is_dm or incoming.pressed_in or parsed.table_id is not None:
        return parsed
    tables, command = tx.hall.tables.open_at(incoming.sender), parsed.command
    if not tables and (command is None or command.who is not Who.ANYONE):
        for world in tx.hall.worlds.values():
            for named in _after(parser, incoming, world.name):
                if await world.knows(tx, incoming.sender):
                    return named
    is_for_players = command is None or command.who is Who.PLAYER
    if tables and is_for_players and all(t.is_moderated_by(incoming.sender) for t in tables):
        # "公告是什么" is a question, and not an announcement.
        readings = _after(parser, incoming, *MODERATORS_WORDS)
        return next((named for named in readings if not (named.glued and named.words)), parsed)
    return parsed


def _after(parser: Parser, incoming: Incoming, *first_words: str) -> Iterator[Parsed]:
    for word in first_words:
        named = parser.parse(f"{word} {incoming.text.lstrip('/／ ')}", incoming.mentions)
        if named.command not in (None, parser.names.get(word)):
            yield named
