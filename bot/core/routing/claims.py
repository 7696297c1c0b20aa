"""Which lines are ours, where other programs answer on the same account."""

from enum import Enum, auto

from bot.core.chat import Incoming, is_window
from bot.core.commands import Who
from bot.core.model.spectators import as_spectator
from bot.core.parsing.parser import Parsed, is_for_bot
from bot.core.parsing.suggestions import may_be_a_mistyped_order
from bot.core.routing import confirmation, reading, sent_files, shorthand
from bot.core.state.services import Services
from bot.core.state.transaction import Transaction


class Claim(Enum):
    THEIRS = auto()  # the referee must not answer it
    SHARED = auto()  # talk, which the referee may keep or take a vote from
    OURS = auto()  # nobody else may see it
    OURS_IF_PLAYING = auto()  # a world's command, without the world's name
    OURS_IF_AWAITED = auto()  # it may be a move in a lesson or a battle


def of(services: Services, incoming: Incoming) -> Claim:
    if is_window(incoming.chat) or (incoming.is_dm and holds_secrets(services, incoming.sender)):
        return Claim.OURS
    question = confirmation.waiting(services, incoming)
    if question and confirmation.answer(question, incoming, services.now()) is not None:
        return Claim.OURS
    incoming = sent_files.with_its_command(services, incoming)
    if not is_for_bot(incoming):
        return Claim.SHARED
    parsed = reading.of(services, services.parser, incoming)
    if _is_a_command_here(services, incoming, parsed):
        return Claim.OURS
    if incoming.quotes_bot:  # a speech or a vote may quote the bot
        return Claim.SHARED if parsed.command is None else Claim.THEIRS
    is_short_form = incoming.is_dm and shorthand.may_be_for_a_world(services, incoming)
    return Claim.OURS_IF_PLAYING if is_short_form else Claim.OURS_IF_AWAITED


async def is_awaited(tx: Transaction, incoming: Incoming) -> bool:
    """As a move in a lesson or a battle. It changes nothing."""
    parser = tx.services.parser
    tx.incoming, parsed = incoming, reading.of(tx.services, parser, incoming)
    return await shorthand.awaited_by_world(tx, parser, incoming, parsed) is not None


def holds_secrets(services: Services, person: str) -> bool:
    """As a player, a moderator or a spectator. A moderator can set roles before the deal."""
    tables = services.party_tables_at(person)
    is_watching = bool(services.tables.at(as_spectator(person)))
    return is_watching or any(t.in_play or t.is_moderated_by(person) for t in tables)


def _is_a_command_here(services: Services, incoming: Incoming, parsed: Parsed) -> bool:
    """With no table, "/状态" or "/救命" is more likely another program's."""
    command, tables = parsed.command, services.tables.open_at(incoming.chat)
    if command is None:  # a mistyped vote must not be lost in silence
        is_seated = any(table.seat_of(incoming.sender) for table in tables)
        return is_seated and may_be_a_mistyped_order(parsed.words)
    if command.who is Who.ANYONE:
        is_sentence = incoming.is_dm and parsed.glued and bool(parsed.words)
        has_slash = incoming.text.lstrip().startswith(("/", "／"))
        return has_slash or services.is_of_a_world(command) or not is_sentence
    return parsed.table_id is not None or any(services.takes(table, command) for table in tables)
