"""From a message to its command, at the table that was meant."""

from collections.abc import Sequence

from bot.core import deadlines
from bot.core.call import Call
from bot.core.chat import Incoming, Kind
from bot.core.commands import Command, Refused, Where, Who
from bot.core.parser import Parsed, Parser
from bot.core.transaction import Transaction
from bot.core.wording import Text, Wording, lines

MESSAGE_LENGTH = 500

# In a group "/…" may be meant for another bot, so only a near miss is answered there.
_LOOSE, _NEAR = 0.5, 0.75


async def route(tx: Transaction, parser: Parser, incoming: Incoming) -> None:
    parsed = parser.parse(incoming.text[:MESSAGE_LENGTH], incoming.mentions)
    command = parsed.command
    if command is None:
        answer = _guess(parser, incoming, parsed)
    elif len(incoming.text) > MESSAGE_LENGTH:
        answer = Text("too-long", count=MESSAGE_LENGTH)
    elif command.where is Where.PRIVATE and not incoming.is_private:
        # Decided before any table is looked at, so it is the same for every role.
        answer = Text("only-in-private")
    elif command.where is Where.GROUP and incoming.is_private:
        answer = Text("only-in-group", usage=command.usage)
    else:
        answer = await _dispatch(tx, command, incoming, parsed)
    if answer:
        own_tables = tx.hall.tables.at(incoming.chat)
        table = tx.hall.tables.get(own_tables[0]) if own_tables else None
        tx.say(incoming.chat, tx.render(answer, incoming.chat, table), kind=Kind.REPLY)


def _guess(parser: Parser, incoming: Incoming, parsed: Parsed) -> Wording | None:
    is_surely_ours = incoming.is_private or incoming.calls_bot
    slash = "" if incoming.is_private else "/"
    nearest = parser.nearest(parsed.words, _LOOSE if is_surely_ours else _NEAR)
    if nearest and nearest.where is Where.PRIVATE and not incoming.is_private:
        return Text("only-in-private")
    if nearest:
        slash = "/" if nearest.where is Where.GROUP else slash
        return Text("did-you-mean", slash=slash, usage=nearest.usage, purpose=nearest.purpose)
    if not is_surely_ours:
        return None
    return Text("not-a-command-in-private" if incoming.is_private else "not-a-command")


async def _dispatch(
    tx: Transaction, command: Command, incoming: Incoming, parsed: Parsed
) -> Wording | None:
    """Run the command. Whatever is returned is a refusal that belongs to no one table."""
    table_ids = tx.hall.tables.at(incoming.chat)
    if parsed.table_id is not None:
        if parsed.table_id not in table_ids:
            return Text("no-such-table", table=str(parsed.table_id))
        table_ids = [parsed.table_id]
    if command.who is Who.ANYONE and not command.only_asks:
        table_ids = table_ids[:1]

    if len(table_ids) > 1:
        meant = [n for n in table_ids if await _could_be_meant(tx, command, incoming, parsed, n)]
        if len(meant) > 1 and not command.only_asks:
            return _which_table(tx, command, meant)
        table_ids = meant or table_ids

    refusals = []
    for table_id in (*table_ids,) or (None,):
        if refusal := await _attempt(tx, command, incoming, parsed, table_id):
            refusals.append((table_id, refusal.reason))
    for table_id, reason in refusals:
        table = tx.edit(table_id) if table_id else None
        tx.say(incoming.chat, reason, table, Kind.REPLY)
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


def _which_table(tx: Transaction, command: Command, table_ids: Sequence[int]) -> Wording:
    labels = (table.label for n in table_ids if (table := tx.hall.tables.get(n)))
    return lines(Text("which-table", table=str(table_ids[0]), usage=command.usage), *labels)
