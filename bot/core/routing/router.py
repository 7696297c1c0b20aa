"""From a message to its command."""

import re
from dataclasses import replace

from bot.core.call import only_in_group
from bot.core.chat import MESSAGE_LENGTH, Incoming, Kind, is_window
from bot.core.commands import Command, When, Where, Who
from bot.core.lifecycle import stages
from bot.core.model.table import BaseTable
from bot.core.parsing.parser import Parsed, Parser, is_for_bot
from bot.core.parsing.suggestions import guess
from bot.core.party import speeches, talk
from bot.core.routing import (
    addressing,
    admission,
    confirmation,
    dispatch,
    overhearing,
    questions,
    reading,
    room_talk,
    shorthand,
    table_choice,
)
from bot.core.routing.overhearing import Overheard
from bot.core.state.recent import Question
from bot.core.state.transaction import Transaction
from bot.core.text.spelling import fold, person_name
from bot.core.text.wording import Text

SHORTEST_SPEECH = 2  # letters, beside those of a command
_OF_A_COMMAND = re.compile(r"发言完毕|vote|abstain|[\W\d我投给票改号弃权撤过了等]", re.IGNORECASE)


async def route(
    tx: Transaction, parser: Parser, incoming: Incoming, overheard: Overheard | None = None
) -> None:
    if overheard:
        await _take_overheard(tx, parser, incoming, overheard)
    else:
        await _route(tx, parser, incoming, is_overheard=False)


async def _route(
    tx: Transaction, parser: Parser, incoming: Incoming, *, is_overheard: bool
) -> None:
    parsed = await _reading(tx, parser, incoming)
    if tx.services.notes.is_switched_off(incoming.chat) and not (
        parsed.command and parsed.command.works_when_off
    ):
        if incoming.aside:
            tx.send(incoming.aside, Text("is-switched-off"), kind=Kind.REPLY)
        return
    if is_window(incoming.chat) and not addressing.may_speak_in_window(tx, incoming):
        return
    question = confirmation.waiting(tx.services, incoming)
    question = question or confirmation.just_declined(tx.services, incoming)
    if question and (is_yes := confirmation.answer(question, incoming, tx.now)) is not None:
        await _take_answer(tx, parser, incoming, question, is_yes=is_yes)
    elif (
        not is_for_bot(incoming)
        or addressing.only_quotes(tx, incoming, parsed)
        or addressing.is_for_another(tx, incoming, parsed)
    ):
        speeches.note(tx, incoming)
        for table in tx.services.party_tables_at(incoming.chat)[:1]:
            addressing.mirror(tx, table, incoming, parsed)
    elif is_window(incoming.chat) and _is_personal(tx, incoming, parsed.command):
        tx.incoming = replace(incoming, chat=incoming.sender, near=incoming.chat)
        await _command(tx, parser, tx.incoming, parsed)
        for table in tx.party_tables_at(incoming.chat):
            tx.send(incoming.chat, Text("answered-by-dm"), table)
    else:
        await _command(tx, parser, incoming, parsed)
        if parsed.command and parsed.command.is_ballot and not is_overheard:
            _note_if_a_speech(tx, incoming)
    if incoming.is_shared:
        tx.send(incoming.chat, Text("shared-by", name=person_name(incoming.sender_name)))
    if incoming.aside and not tx.has_replied:
        tx.send(incoming.aside, Text("done"), kind=Kind.REPLY)  # the platform awaits an answer


async def _take_overheard(
    tx: Transaction, parser: Parser, incoming: Incoming, overheard: Overheard
) -> None:
    if overheard.unsure_of:
        speeches.note(tx, incoming)
        overhearing.hint(tx, overheard)
    else:
        # First, since the command may end the turn or the day. A refusal rolls it back.
        _note_if_a_speech(tx, incoming)
        rollbacks: list[bool] = []
        tx.on_rollback.append(lambda: rollbacks.append(True))
        tx.incoming = overheard.line
        await _route(tx, parser, overheard.line, is_overheard=True)
        if rollbacks:
            _note_if_a_speech(tx, incoming)
    # After the command, whose refusal would roll it back.
    for table in tx.services.party_tables_at(incoming.chat)[:1]:
        talk.mirror(tx, table, incoming)


def _note_if_a_speech(tx: Transaction, incoming: Incoming) -> None:
    """Of a line with a command in it: "投5 因为他划水" is one, and "投5" is not."""
    if len(_OF_A_COMMAND.sub("", incoming.text)) >= SHORTEST_SPEECH:
        speeches.note(tx, incoming)


async def _reading(tx: Transaction, parser: Parser, incoming: Incoming) -> Parsed:
    if _is_picture_for_a_story(tx, incoming):
        return parser.parse("mod story")
    parsed = reading.of(tx.services, parser, incoming)
    if len(incoming.text) > MESSAGE_LENGTH:
        return parsed
    parsed = await shorthand.spelled_out(tx, parser, incoming, parsed)
    return questions.as_question(tx, parser, incoming, parsed)


def _is_picture_for_a_story(tx: Transaction, incoming: Incoming) -> bool:
    """A phone sends a picture from its album as a message of its own."""
    if not (incoming.is_dm and talk.has_picture(incoming)) or incoming.text.strip():
        return False
    tables = tx.services.party_tables_at(incoming.sender)
    is_writing = any(t.story.writer == incoming.sender and t.story.text for t in tables)
    return is_writing and not room_talk.has_a_room(tx, incoming)


async def _take_answer(
    tx: Transaction, parser: Parser, incoming: Incoming, question: Question, *, is_yes: bool
) -> None:
    """A confirmed command runs as it was typed, in the chat where it was typed."""
    if is_yes:
        first = replace(question.incoming, aside=incoming.aside, pressed_in=None, age=0)
        tx.incoming = first
        await _command(tx, parser, first, question.parsed, question)
        tx.incoming = incoming
        if first.reply_to != incoming.reply_to:
            tx.send(incoming.reply_to, Text("answered-where-asked"), kind=Kind.REPLY)
    else:
        tx.send(incoming.reply_to, Text("not-confirmed"), kind=Kind.REPLY)
        confirmation.decline(tx, question)
    if tx.services.questions.get(incoming.sender) is question:  # and not a new one
        confirmation.drop(tx, incoming)


def _is_timely(tx: Transaction, table: BaseTable, command: Command) -> bool:
    too_early_or_late = When.LOBBY if table.in_play else When.PLAY
    return tx.services.takes(table, command) and command.when is not too_early_or_late


def _is_personal(tx: Transaction, incoming: Incoming, command: Command | None) -> bool:
    """Whether its answer may hold what even a teammate should not see, such as a lover."""
    if command is None or command.is_talk:
        return False
    if command.only_asks or command.who in (Who.ANYONE, Who.MODERATOR):
        return True
    # The dead share a room without knowing each other's roles, and some of them still give orders.
    return command.where is Where.PRIVATE and any(
        table.in_play and table.seat_of(incoming.sender) not in stages.stage_of(tx, table).playing
        for table in tx.services.party_tables_at(incoming.chat)
    )


async def _command(
    tx: Transaction,
    parser: Parser,
    incoming: Incoming,
    parsed: Parsed,
    answered: Question | None = None,
) -> None:
    if not answered and (rival := await shorthand.awaited_by_world(tx, parser, incoming, parsed)):
        if meant := await dispatch.tables_that_take(tx, incoming, parsed):
            which = dispatch.which_table(tx, incoming, meant, rival.world, rival.command)
            tx.send(incoming.reply_to, which, kind=Kind.REPLY)
            return
        parsed = rival.parsed
    command = parsed.command
    tables = tx.services.tables.open_at(incoming.chat)
    if not answered and room_talk.takes(tx, incoming, parsed):
        return
    if command is None:
        is_seated = any(table.seat_of(incoming.sender) for table in tables)
        names = {
            name: each
            for name, each in parser.names.items()
            if each.who is Who.ANYONE or any(_is_timely(tx, table, each) for table in tables)
        }
        names |= {fold(n): c for t in tables for c in tx.services.words_at(t) for n in c.names}
        answer = guess(names, parsed.words, incoming, is_seated=is_seated)
    elif len(incoming.text) > command.longest + MESSAGE_LENGTH:
        answer = Text("too-long", count=command.longest or MESSAGE_LENGTH)
    elif command.where is Where.PRIVATE and not incoming.is_private:
        # Decided before any table is looked at, so it is the same for every role.
        answer = Text("only-in-private")
    elif (
        command.needs_group
        and incoming.is_private
        and not any(table_choice.takes_by_dm(t, command) for t in tables)
    ):
        answer = only_in_group(incoming)
    elif parsed.is_question and not command.takes_questions:
        answer = Text("only-a-question")
    elif addressing.may_be_advice(incoming, parsed):
        answer = Text("addressed-to-another")
    else:
        answer = await dispatch.run(tx, command, incoming, parsed, answered)
    if answer:
        reader = incoming.sender if incoming.aside else incoming.chat
        is_rich = tx.services.is_rich(incoming.chat)
        text = tx.render(answer, reader, tables[0] if tables else None, live_times=is_rich)
        tx.send(incoming.reply_to, text, kind=Kind.REPLY)
    tx.is_spare = admission.is_spare(tx, incoming, command)
