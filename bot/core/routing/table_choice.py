"""Which tables a command may be meant for."""

from dataclasses import replace

from bot.core.call import only_in_group
from bot.core.chat import Incoming
from bot.core.commands import Command, Refused, Takes, Where, Who
from bot.core.model.table import BaseTable
from bot.core.parsing.parser import Parsed
from bot.core.parsing.targets import read_seats
from bot.core.state.services import Services
from bot.core.text.spelling import fold, trim
from bot.core.text.wording import Text


def in_tables_words(services: Services, incoming: Incoming, text: str, parsed: Parsed) -> Parsed:
    """A word such as "守" means one thing at one table and another at the next."""
    tables = services.tables.open_at(incoming.chat)
    own = {
        table.id: reading
        for table in tables
        if (reading := services.reading_at(table, text, parsed, incoming.mentions))
    }
    if not own:
        return parsed
    others = (table for table in tables if table.id not in own)
    is_shared = parsed.command and any(services.takes(table, parsed.command) for table in others)
    usual = own.get(parsed.table_id or 0) or (parsed if is_shared else next(iter(own.values())))
    return replace(usual, at_tables=own if is_shared or len(own) > 1 else {})


def without_other_games(services: Services, incoming: Incoming, parsed: Parsed) -> Parsed:
    """To someone who plays only Umineko, "毒瘤是5号" is talk, and no order to poison."""
    command, line = parsed.command, trim(fold(incoming.text))
    is_plain = incoming.is_dm and not (incoming.calls_bot or line.startswith("/"))
    if not (is_plain and command):
        return parsed
    if services.is_of_a_party_game(command):
        tables = services.tables.open_at(incoming.sender)
        is_playing = any(table.in_play for table in tables)
        is_talk = is_playing and not any(services.takes(table, command) for table in tables)
    else:  # "答案" is talk too, and "lelu 答案" is not
        duel = services.duel_of(command) if command.who is Who.ANYONE else None
        is_short = duel and parsed.table_id is None and not line.startswith(duel.engine.name)
        is_talk = bool(is_short) and services.plays_a_party_game(incoming.sender)
    return replace(parsed, command=None, words=line, text="") if is_talk else parsed


def with_table_number(services: Services, incoming: Incoming, parsed: Parsed) -> Parsed:
    """Of a line's two readings, the one for a game that its sender is in.

    A party game comes first: a seat may have any name, so "guard pk" can be an order.
    """
    named, unnamed = parsed.command, parsed.otherwise
    if not (unnamed and unnamed.command):
        return parsed
    tables = services.tables.open_at(incoming.sender)
    if named and (incoming.is_private or named.where is not Where.PRIVATE):
        party = services.party_tables_at(incoming.sender)
        if any(services.takes(t, named) and _has_its_seats(t, incoming, parsed) for t in party):
            return parsed
    return unnamed if any(services.takes(table, unnamed.command) for table in tables) else parsed


def candidates(
    services: Services, command: Command, incoming: Incoming, parsed: Parsed
) -> list[BaseTable]:
    """Those that take such a command. Raises `Refused` if the one that was named does not."""

    def takes(table: BaseTable) -> bool:
        return services.takes(table, parsed.at(table.id).command or command)

    tables = services.tables.open_at(incoming.chat)
    if incoming.pressed_in:
        tables = [_pressed_at(services, command, incoming.pressed_in, tables)]
    elif incoming.near and parsed.table_id is None:
        near = services.tables.at(incoming.near)
        tables = [t for t in tables if t.id in near and takes(t)] or tables
    if parsed.table_id is not None:
        tables = [_numbered(services, parsed.table_id, incoming, tables)]

    fitting = [table for table in tables if takes(table)]
    if command.who is Who.ANYONE:
        return fitting
    if command.where is Where.GROUP and incoming.is_private:
        fitting = [t for t in fitting if not t.needs_group or takes_by_dm(t, command)]
        if not fitting:
            raise Refused(only_in_group(incoming))
    if tables and not fitting:
        raise Refused(Text("not-this-game"))
    return fitting


def takes_by_dm(table: BaseTable, command: Command) -> bool:
    """Of a command that is otherwise for the group."""
    return command.is_ballot and table.rules.has_secret_ballot


def own_among(incoming: Incoming, tables: list[BaseTable]) -> list[BaseTable]:
    """Without other people's duels."""
    return [table for table in tables if table.concerns(incoming.sender)]


def _has_its_seats(table: BaseTable, incoming: Incoming, parsed: Parsed) -> bool:
    if parsed.command and parsed.command.takes is Takes.SEATS:
        try:
            read_seats(parsed, table, incoming.sender)
        except Refused:
            return False
    return True


def _pressed_at(
    services: Services, command: Command, pressed_in: tuple[int, int], here: list[BaseTable]
) -> BaseTable:
    table_id, serial = pressed_in
    table = services.tables.get(table_id)
    if table is None or (table.phase.serial != serial and not command.only_asks):
        raise Refused(Text("button-expired"))
    if all(each is not table for each in here):
        raise Refused(Text("only-player"))
    return table


def _numbered(
    services: Services, table_id: int, incoming: Incoming, here: list[BaseTable]
) -> BaseTable:
    table = services.tables.get(table_id)
    # Its number is the only way into a duel that is played by DM.
    is_open_to_all = table and table.takes_strangers_by_dm and incoming.is_dm
    if table is None or not (is_open_to_all or any(each is table for each in here)):
        raise Refused(Text("no-such-table", table=str(table_id)))
    return table
