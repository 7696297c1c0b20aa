"""A line that crossed the end of a phase on its way, or a later line, is not carried out."""

from bot.core.call import TableCall
from bot.core.chat import platform_of
from bot.core.commands import Command, Refused, Who
from bot.core.lifecycle import deadlines, stages
from bot.core.party import prompts
from bot.core.routing import doubles
from bot.core.text.wording import Text, duration

TYPING_TIME = 10  # seconds, for a moderator, whose slip costs everyone a phase
PLAYERS_TYPING_TIME = 5
STAMP_PRECISION = 2  # seconds


def refuse_if_crossed(call: TableCall, command: Command) -> None:
    """What the group is answered here never depends on who has done what in secret."""
    is_sure = call.incoming.is_deliberate or call.incoming.pressed_in  # a button names its phase
    if is_sure or call.at is None or not call.table.in_play:
        return
    if _is_overtaken(call, command):
        raise Refused(Text("overtaken"), plausible=True)
    is_moderators = command.who is not Who.PLAYER
    patience = TYPING_TIME if is_moderators else PLAYERS_TYPING_TIME
    is_late = call.incoming.age and not command.takes_questions and _was_sent_before(call)
    if is_late or (command.for_this_phase and _may_mean_last_phase(call, patience, is_moderators)):
        stage = stages.stage_of(call.tx, call.table).title
        raise Refused(Text("crossed", stage=stage, wait=duration(patience)), plausible=True)


def _is_overtaken(call: TableCall, command: Command) -> bool:
    """It is late, and would replace a vote or an order that its sender gave after it."""
    last = doubles.last_command(call)
    if not (call.incoming.age and last) or command.takes_questions:
        return False
    of_the_game = call.tx.services.moves_at(call.table)
    is_rival = command is last.line[0] or (command in of_the_game and last.line[0] in of_the_game)
    return is_rival and doubles.typed_at(call) + STAMP_PRECISION < last.at


def _may_mean_last_phase(call: TableCall, patience: float, is_moderators: bool) -> bool:
    table, phase = call.table, call.table.phase
    if phase.serial <= 1 and not is_moderators:
        return False  # no phase came before
    if _was_sent_before(call) or _is_unannounced(call):
        return True
    since = doubles.typed_at(call) - phase.began_at
    if phase.serial <= 1 or not 0 <= since < patience:
        return False
    if is_moderators and phase.follows_deadline:
        return True  # even after an extension, which was meant for the same phase as this
    last = doubles.last_command(call)
    if last and last.phase == (table.id, phase.serial):
        return False  # they have played in this one, or opened it
    if phase.follows_deadline:
        return True
    if is_moderators:  # another moderator, or the last player to be ready, got there first
        return since < doubles.WITHIN and (phase.follows_moderator or not phase.has_moves)
    # A day is played in the group and a night by DM, so the place says which was meant.
    stage = stages.stage_of(call.tx, table)
    is_misplaced = stage.is_secret != call.incoming.is_private
    if phase.follows_moderator:
        return stage.is_sequel or is_misplaced
    return is_misplaced and last is not None and last.line[0] is call.parsed.command


def _was_sent_before(call: TableCall) -> bool:
    return call.tx.received_at - call.incoming.age < call.table.phase.began_at <= call.tx.now


def _is_unannounced(call: TableCall) -> bool:
    """Whether the phase's prompt still waits for its turn to be sent."""
    table, platform = call.table, platform_of(call.incoming.chat)
    courier, prompt = call.tx.services.couriers[platform], f"{table.id}:{prompts.PROMPT}"
    unheard = (g for g in table.groups if g in table.phase.unheard and platform_of(g) == platform)
    is_waiting = any(courier.keeps_waiting(group, prompt) for group in unheard)
    return is_waiting and call.tx.now - table.phase.opened_at < deadlines.LONGEST_GRACE
