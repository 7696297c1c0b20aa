"""What time does to a table: reminders, deadlines, and time given back."""

from bot.core import absence, play
from bot.core.chat import Address
from bot.core.game import Moment
from bot.core.table import LONGEST_HOLD, AnyTable
from bot.core.transaction import Transaction
from bot.core.wording import Text, duration, lines
from storage import journal

LONGEST_GRACE = 60
WORTH_ANNOUNCING = 10


def ring(tx: Transaction, table: AnyTable) -> None:
    phase = table.phase
    if tx.now < phase.wake_at:
        return
    if phase.paused_at is not None:
        tx.announce(table, lines(Text("given-up"), tx.game(table).unmask(table)))
        play.close(tx, table, "aborted")
    elif tx.now < phase.deadline:
        phase.reminded = True
        _remind(tx, table)
    elif not table.in_play:
        tx.announce(table, Text("lobby-expired"))
        play.close(tx, table, "expired")
    elif phase.unheard or table.has_lost_group:
        _hold(tx, table)
    else:
        waiting = play.unready(tx, table)
        absent = [
            seat
            for seat in tx.game(table).absentees(table.state) or ()
            if seat in waiting and table.players[seat].seated_in != phase.serial
        ]
        stage = play.stage_of(tx, table).key
        play.end_stage(tx, table)
        table.phase.follows_deadline = True
        if table.is_open:
            absence.warn(tx, table, absent, stage)


def postpone(tx: Transaction, table: AnyTable, deadline: float) -> None:
    table.phase.deadline = deadline
    if table.phase.reminded and table.phase.reminder_at > tx.now:
        table.phase.reminded = False
        play.drop_reminders(tx, table)


def prompt_arrived(tx: Transaction, table: AnyTable, recipient: Address) -> None:
    """A phase's time counts from when the group and half of those briefed have heard of it."""
    phase = table.phase
    if recipient not in phase.unheard:
        return
    phase.unheard.remove(recipient)
    if phase.unheard.intersection(table.groups) or len(phase.unheard) > phase.may_miss:
        return
    phase.unheard.clear()
    is_late = tx.now - phase.opened_at > min(LONGEST_GRACE, phase.length / 5)
    if is_late and phase.paused_at is None and phase.deadline <= tx.now + phase.length:
        postpone(tx, table, tx.now + phase.length)
        play.drop_reminders(tx, table)
        title = play.stage_of(tx, table).title
        tx.announce(table, Text("prompt-was-late", stage=title, deadline=tx.deadline(table)))


def give_back(tx: Transaction, table: AnyTable, away_since: float) -> None:
    """Make up for time in which the bot could not hear, or for a jump of the clock."""
    phase = table.phase
    if phase.paused_at is not None:
        return
    lost = tx.now - max(away_since, phase.opened_at, phase.credited_at)
    phase.credited_at = tx.now
    phase.opened_at += lost
    phase.deadline += lost
    if lost < WORTH_ANNOUNCING or (tx.hall.is_duel(table) and len(table.people) < 2):
        return
    play.drop_reminders(tx, table)
    if table.in_play:
        tx.record(table, journal.Kind.NOTE, {"note": "outage", "seconds": round(lost)})
    notice = Text("time-given-back", lost=duration(lost), deadline=tx.deadline(table))
    tx.broadcast(table, notice, topic="outage")


def _hold(tx: Transaction, table: AnyTable) -> None:
    """Nobody loses a phase that they were never told of."""
    phase = table.phase
    if tx.now - phase.opened_at > LONGEST_HOLD:
        play.close(tx, table, "aborted")
        return
    phase.deadline, phase.reminded = tx.now + phase.length, True
    if not phase.is_held:
        phase.is_held = True
        play.drop_reminders(tx, table)
        notice = Text("phase-held", stage=play.stage_of(tx, table).title)
        for address in sorted({*table.groups, *phase.unheard}):
            tx.say(address, notice, table, topic=play.REMINDER)


def _remind(tx: Transaction, table: AnyTable) -> None:
    game, deadline = tx.game(table), tx.deadline(table)
    if not table.in_play:
        taken, seats = len(table.players), game.seats(table.rules.board)
        key = "lobby-expiring" if taken < seats else "lobby-expiring-full"
        warning = Text(key, deadline=deadline, taken=taken, seats=seats)
        tx.broadcast(table, lines(warning, play.smaller_board(tx, table)), topic=play.REMINDER)
        return
    stage = play.stage_of(tx, table)
    play.let_computers_act(tx, table, Moment.REMINDER)
    reminder = Text("reminder", stage=stage.title, deadline=deadline)
    tx.broadcast(table, lines(reminder, game.progress(table)), topic=play.REMINDER)
    if stage.is_secret:
        people, personal = table.people, lines(reminder, Text("reminder-personal"))
        for seat in play.unready(tx, table):
            tx.say(people[seat], personal, table, topic=play.REMINDER)
