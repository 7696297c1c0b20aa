"""What follows from the fate of a message: for the outbox, a lobby and a phase's clock."""

from collections.abc import Sequence

from bot.core import absence, deadlines
from bot.core.chat import Kind
from bot.core.courier import Fate, opened
from bot.core.handlers import lobby
from bot.core.transaction import Transaction
from storage import outbox
from storage.outbox import Letter


async def note(fate: Fate, letters: Sequence[Letter], tx: Transaction) -> None:
    """The letters all have one recipient."""
    if fate is not Fate.REFUSED:
        tx.writes += map(outbox.doubt if fate is Fate.DOUBTFUL else outbox.remove, letters)
    if fate is Fate.SHED:
        return
    if fate is Fate.DIVERTED:
        for message in map(opened, letters):
            table = tx.edit(message.made_in[0]) if message.made_in else None
            for account in message.extras.accounts if message.kind is not Kind.MEMBERS else ():
                tx.say(account, message.text, table, message.kind)
        return
    recipient = letters[0].recipient
    phases = {(letter.table_id, letter.phase) for letter in letters}
    for table in tx.hall.tables.open_at(recipient):
        if not (table.in_play or tx.hall.is_duel(table)):
            tx.edit(table.id)
            lobby.note_test(tx, table, recipient, fate)
        elif any(each.account == recipient for each in table.substitutes):
            tx.edit(table.id)
            await absence.note_test(tx, table, recipient, fate)
        elif (
            fate is Fate.DELIVERED
            and recipient in table.phase.unheard
            and (table.id, table.phase.serial) in phases
        ):
            tx.edit(table.id)
            deadlines.prompt_arrived(tx, table, recipient)
