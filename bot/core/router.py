"""From a message to its command, at the table that was meant."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.core import deadlines, rooms
from bot.core.call import Call
from bot.core.chat import Incoming, Kind, is_window
from bot.core.commands import Command, Refused, Takes, Where, Who
from bot.core.guessing import guess
from bot.core.parser import Parsed, Parser, is_for_bot
from bot.core.spelling import one_line
from bot.core.table import AnyTable
from bot.core.transaction import Transaction
from bot.core.wording import Text, Wording, lines

MESSAGE_LENGTH = 500
SHORT_LINE = 40


async def route(tx: Transaction, parser: Parser, incoming: Incoming) -> None:
    parsed = parser.parse(incoming.text[:MESSAGE_LENGTH], incoming.mentions)
    if is_window(incoming.chat) and not _may_speak_in_window(tx, incoming):
        return
    if not is_for_bot(incoming) or _only_quotes(tx, incoming, parsed):
        for table in tx.hall.tables.open_at(incoming.chat)[:1]:
            _mirror(tx, table, incoming, parsed)
        return
    if is_window(incoming.chat) and _is_personal(parsed.command):
        tx.incoming = replace(incoming, chat=incoming.sender, near=incoming.chat)
        await _command(tx, parser, tx.incoming, parsed)
        for table in tx.tables_at(incoming.chat):
            tx.say(incoming.chat, Text("answered-by-dm"), table)
        return
    await _command(tx, parser, incoming, parsed)
    if incoming.aside and not tx.has_replied:
        tx.say(incoming.aside, Text("done"), kind=Kind.REPLY)  # the platform awaits an answer


def _may_speak_in_window(tx: Transaction, incoming: Incoming) -> bool:
    """Its members may, and the moderator may give commands. Anyone else gets no sign of life."""
    for table in tx.hall.tables.open_at(incoming.chat):
        seat = table.seat_of(incoming.sender)
        if seat is None:
            return table.is_moderated_by(incoming.sender) and is_for_bot(incoming)
        return rooms.room_of(table, seat) == table.windows[incoming.chat].room
    return False


def _only_quotes(tx: Transaction, incoming: Incoming, parsed: Parsed) -> bool:
    """Quoting a relayed line brings an @ of the bot along, yet it answers the line's speaker."""
    if not incoming.quotes_bot or is_for_bot(replace(incoming, calls_bot=False)):
        return False
    is_shared = incoming.chat in tx.hall.links and bool(tx.hall.tables.at(incoming.chat))
    is_public_command = parsed.command and parsed.command.where is not Where.PRIVATE
    return is_window(incoming.chat) or (is_shared and not is_public_command)


def _is_personal(command: Command | None) -> bool:
    """Whether its answer may hold what even a teammate should not see, such as a lover."""
    return command is not None and (command.only_asks or command.who in (Who.ANYONE, Who.MODERATOR))


def _mirror(tx: Transaction, table: AnyTable, incoming: Incoming, parsed: Parsed) -> None:
    if len(incoming.text) > MESSAGE_LENGTH:
        incoming = replace(incoming, text=incoming.text[:MESSAGE_LENGTH] + "…")
    rooms.mirror(tx, table, incoming)
    is_order = parsed.command and _is_a_move(parsed.command) and parsed.command.takes is Takes.SEATS
    if is_window(incoming.chat) and is_order and re.fullmatch("[0-9 号,、]+", parsed.words):
        tx.say(incoming.chat, Text("only-talk", line=one_line(incoming.text)), table, Kind.REPLY)


async def _command(tx: Transaction, parser: Parser, incoming: Incoming, parsed: Parsed) -> None:
    command = parsed.command
    tables = tx.hall.tables.open_at(incoming.chat)
    if command is None:
        is_seated = any(table.seat_of(incoming.sender) for table in tables)
        answer = guess(parser.names, parsed.words, incoming, is_seated=is_seated)
    elif len(incoming.text) > MESSAGE_LENGTH:
        answer = Text("too-long", count=MESSAGE_LENGTH)
    elif command.where is Where.PRIVATE and not incoming.is_private:
        # Decided before any table is looked at, so it is the same for every role.
        answer = Text("only-in-private")
    elif command.where is Where.GROUP and incoming.is_private:
        answer = Text("only-in-group", line=one_line(incoming.text).lstrip("/／")[:SHORT_LINE])
    elif parsed.is_question and _is_a_move(command):
        answer = Text("only-a-question")
    else:
        answer = await _dispatch(tx, command, incoming, parsed)
    if answer:
        reader = incoming.sender if incoming.aside else incoming.chat
        text = tx.render(answer, reader, tables[0] if tables else None)
        tx.say(incoming.reply_to, text, kind=Kind.REPLY)


def _is_a_move(command: Command) -> bool:
    return command.who is Who.PLAYER and not command.only_asks and command.takes is not Takes.TEXT


async def _dispatch(
    tx: Transaction, command: Command, incoming: Incoming, parsed: Parsed
) -> Wording | None:
    """Run the command. Whatever is returned is a refusal that belongs to no one table."""
    table_ids = tx.hall.tables.at(incoming.chat)
    if incoming.pressed_in:
        pressed_at, serial = incoming.pressed_in
        table = tx.hall.tables.get(pressed_at)
        if table is None or (table.phase.serial != serial and not command.only_asks):
            return Text("button-expired")
        if pressed_at not in table_ids:
            return Text("only-player")
        table_ids = [pressed_at]
    elif incoming.near and (near := {*table_ids} & {*tx.hall.tables.at(incoming.near)}):
        table_ids = sorted(near) if parsed.table_id is None else table_ids
    if parsed.table_id is not None:
        if parsed.table_id not in table_ids:
            return Text("no-such-table", table=str(parsed.table_id))
        table_ids = [parsed.table_id]
    if command.who is Who.ANYONE and not command.only_asks:
        table_ids = table_ids[:1]

    if len(table_ids) > 1:
        meant = [n for n in table_ids if await _could_be_meant(tx, command, incoming, parsed, n)]
        if len(meant) > 1 and not command.only_asks:
            return _which_table(tx, incoming, meant)
        table_ids = meant or table_ids

    refusals = []
    for table_id in (*table_ids,) or (None,):
        if refusal := await _attempt(tx, command, incoming, parsed, table_id):
            refusals.append((table_id, refusal.reason))
    for table_id, reason in refusals:
        table = tx.edit(table_id) if table_id else None
        tx.say(incoming.reply_to, reason, table, Kind.REPLY)
    return None


async def _attempt(
    tx: Transaction, command: Command, incoming: Incoming, parsed: Parsed, table_id: int | None
) -> Refused | None:
    """A refusal rolls the transaction back."""
    call = Call(tx, incoming, parsed, tx.edit(table_id) if table_id else None)
    if obstacle := call.obstacle(command):
        return obstacle
    phase = call.at.phase if call.at else None
    try:
        await command.run(call)
    except Refused as refusal:
        tx.roll_back()
        return refusal
    is_same_phase = call.at and call.at.is_open and call.at.phase is phase
    if is_same_phase and command.who is Who.PLAYER and command.where is Where.GROUP:
        # Whoever plays a phase in the group has seen it announced, whatever the platform said.
        deadlines.prompt_arrived(tx, call.table, incoming.chat)
    return None


async def _could_be_meant(
    tx: Transaction, command: Command, incoming: Incoming, parsed: Parsed, table_id: int
) -> bool:
    refusal = await _attempt(tx, command, incoming, parsed, table_id)
    tx.roll_back()
    return refusal is None or refusal.plausible


def _which_table(tx: Transaction, incoming: Incoming, table_ids: Sequence[int]) -> Wording:
    line = one_line(incoming.text)
    line = line if len(line) <= SHORT_LINE else line[:2] + "…"
    choices = (
        Text("table-choice", table=str(table.id), line=line, group=table.group_name)
        for table_id in table_ids
        if (table := tx.hall.tables.get(table_id))
    )
    return lines(Text("which-table"), *choices)
