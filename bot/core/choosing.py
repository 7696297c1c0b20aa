"""Which tables a command may be meant for."""

from bot.core.chat import Incoming
from bot.core.commands import Command, Refused, Takes, Where, Who
from bot.core.hall import Hall
from bot.core.parser import Parsed
from bot.core.spelling import one_line
from bot.core.table import AnyTable
from bot.core.targets import read_seats
from bot.core.wording import Text

SHORT_LINE = 40


def reading(hall: Hall, incoming: Incoming, parsed: Parsed) -> Parsed:
    """Of a line's two readings, the one for a game that its sender is in.

    A party game comes first: a seat may have any name, so "guard pk" can be an order.
    """
    named, unnamed = parsed.command, parsed.otherwise
    if not (unnamed and unnamed.command):
        return parsed
    tables = hall.tables.open_at(incoming.sender)
    if named and (incoming.is_private or named.where is not Where.PRIVATE):
        party = (table for table in tables if not hall.is_duel(table))
        if any(hall.takes(t, named) and _has_its_seats(t, incoming, parsed) for t in party):
            return parsed
    return unnamed if any(hall.takes(table, unnamed.command) for table in tables) else parsed


def candidates(hall: Hall, command: Command, incoming: Incoming, parsed: Parsed) -> list[AnyTable]:
    """Those that take such a command. Raises `Refused` if the one that was named does not."""
    tables = hall.tables.open_at(incoming.chat)
    if incoming.pressed_in:
        tables = [_pressed_at(hall, command, incoming.pressed_in, tables)]
    elif incoming.near and parsed.table_id is None:
        near = hall.tables.at(incoming.near)
        tables = [t for t in tables if t.id in near and hall.takes(t, command)] or tables
    if parsed.table_id is not None:
        tables = [_numbered(hall, parsed.table_id, incoming, tables)]

    fitting = [table for table in tables if hall.takes(table, command)]
    if command.who is Who.ANYONE:
        return fitting
    if command.where is Where.GROUP and incoming.is_private:
        fitting = [table for table in fitting if hall.is_duel(table)]
        if not fitting:
            raise Refused(only_in_group(incoming))
    if tables and not fitting:
        raise Refused(Text("not-this-game"))
    return fitting


def concerning(hall: Hall, incoming: Incoming, tables: list[AnyTable]) -> list[AnyTable]:
    """Without other people's duels."""
    own = hall.tables.at(incoming.sender)
    return [table for table in tables if table.id in own or not hall.is_duel(table)]


def only_in_group(incoming: Incoming) -> Text:
    return Text("only-in-group", line=one_line(incoming.text).lstrip("/／")[:SHORT_LINE])


def _has_its_seats(table: AnyTable, incoming: Incoming, parsed: Parsed) -> bool:
    if parsed.command and parsed.command.takes is Takes.SEATS:
        try:
            read_seats(parsed, table, incoming.sender)
        except Refused:
            return False
    return True


def _pressed_at(
    hall: Hall, command: Command, pressed_in: tuple[int, int], here: list[AnyTable]
) -> AnyTable:
    table_id, serial = pressed_in
    table = hall.tables.get(table_id)
    if table is None or (table.phase.serial != serial and not command.only_asks):
        raise Refused(Text("button-expired"))
    if all(each is not table for each in here):
        raise Refused(Text("only-player"))
    return table


def _numbered(hall: Hall, table_id: int, incoming: Incoming, here: list[AnyTable]) -> AnyTable:
    table = hall.tables.get(table_id)
    # Its number is the only way into a duel that is played by DM.
    is_open_to_all = table and table.by_dm and incoming.is_dm and not table.in_play
    if table is None or not (is_open_to_all or any(each is table for each in here)):
        raise Refused(Text("no-such-table", table=str(table_id)))
    return table
