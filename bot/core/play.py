"""The course of a game: the deal, each step, each stage and the end."""

from collections.abc import Iterable

from bot.core.chat import Kind
from bot.core.game import Stage, Telling
from bot.core.table import AnyTable, Phase
from bot.core.transaction import Transaction
from bot.core.wording import Text
from engines.chance import Chance
from engines.events import Audience, Event, Membership, Party, Room, Seat
from engines.game import Notation
from storage import journal

# Topics of messages that mean nothing once their phase is over.
REMINDER = "reminder"
PROGRESS = "progress"
TEST_DM = "test"


def deal(tx: Transaction, table: AnyTable) -> None:
    game = tx.game(table)
    setup = game.deal(tx.hall.rng)
    players = [
        {"seat": seat, "name": player.name, "account": player.account}
        for seat, player in sorted(table.players.items())
    ]
    facts = {"game": table.game, "group": table.group, "host": table.host, "players": players}
    tx.record(table, journal.Kind.DEAL, {"setup": setup.written(), **facts})
    table.state, events = game.engine.begin(setup)
    tx.announce(table, Text(f"dealt-{table.game}"))
    _move_on(tx, table, events)


def take_step(tx: Transaction, table: AnyTable, step: Notation) -> None:
    """Raises the engine's `Refusal` if the rules do not allow it."""
    before = stage_of(tx, table).key
    events = _apply(tx, table, step)
    after = tx.game(table).stage(table.state)
    if after and after.key == before:
        _tell(tx, table, events)
    else:
        _move_on(tx, table, events)


def end_stage(tx: Transaction, table: AnyTable) -> None:
    take_step(tx, table, tx.game(table).closing_step())


def stage_of(tx: Transaction, table: AnyTable) -> Stage:
    stage = tx.game(table).stage(table.state)
    assert stage, "a table closes when its game ends"
    return stage


def unready(tx: Transaction, table: AnyTable) -> list[int]:
    """The people whom the stage still waits for."""
    waiting = table.people.keys() - table.phase.ready
    return [seat for seat in stage_of(tx, table).awaited if seat in waiting]


def close(tx: Transaction, table: AnyTable, ending: str) -> None:
    drop_reminders(tx, table)
    for account in table.people.values():
        tx.unsay(account, table, TEST_DM)
    table.is_open = False
    if table.in_play:
        tx.record(table, journal.Kind.END, {"ending": ending})


def drop_reminders(tx: Transaction, table: AnyTable) -> None:
    tx.unsay(table.group, table, PROGRESS)
    for address in (table.group, *table.people.values()):
        tx.unsay(address, table, REMINDER)


def _apply(tx: Transaction, table: AnyTable, step: Notation) -> Iterable[Event]:
    chance = Chance(tx.hall.rng)
    table.state, events = tx.game(table).engine.apply(table.state, step, chance)
    draws = {"draws": chance.drawn} if chance.drawn else {}
    tx.record(table, journal.Kind.STEP, {**step.written(), **draws})
    return events


def _move_on(tx: Transaction, table: AnyTable, events: Iterable[Event]) -> None:
    """Tell how a stage ended, and open the next."""
    game = tx.game(table)
    stage = game.stage(table.state)
    if stage is None:
        # The result shows everything, so nobody needs a last card or check.
        _tell(tx, table, (event for event in events if event.audience is Party.TABLE))
        close(tx, table, "finished")
        return

    drop_reminders(tx, table)
    briefed = {s: a for s, a in table.people.items() if stage.is_secret and s in stage.awaited}
    table.phase = Phase(
        serial=table.phase.serial + 1,
        opened_at=tx.now,
        length=stage.seconds,
        deadline=tx.now + stage.seconds,
        unheard={table.group, *briefed.values()},
        may_miss=len(briefed) // 2,
    )
    _tell(tx, table, events)
    if waiting := unready(tx, table):
        tx.say(table.group, game.prompt(table, tx.deadline(table)), table, Kind.ANNOUNCEMENT)
    for seat, account in briefed.items():
        tx.say(account, game.briefing(table, seat, tx.deadline(table)), table)

    if computers := [seat for seat in stage.awaited if table.players[seat].account is None]:
        for seat in computers:
            for step in game.computer_steps(table.state, seat, tx.hall.rng):
                _tell(tx, table, _apply(tx, table, step), by_computer=True)
        if progress := game.progress(table):
            tx.say(table.group, progress, table, topic=PROGRESS)
    if not waiting:
        end_stage(tx, table)


def _tell(
    tx: Transaction, table: AnyTable, events: Iterable[Event], *, by_computer: bool = False
) -> None:
    for event in events:
        if isinstance(event, Membership):
            table.rooms[event.room] = event.seats
        elif (telling := tx.game(table).tell(table, event)) and not (
            by_computer and telling.fleeting
        ):
            _deliver(tx, table, event.audience, telling)


def _deliver(tx: Transaction, table: AnyTable, audience: Audience, telling: Telling) -> None:
    match audience:
        case Party.TABLE if telling.fleeting:
            tx.say(table.group, telling.text, table, telling.kind)
        case Party.TABLE:
            tx.announce(table, telling.text, telling.kind)
        case Seat(seat):
            tx.confide(table, seat, telling.text, telling.kind)
        case Room(room):
            for seat in table.rooms[room]:
                tx.confide(table, seat, telling.text, telling.kind)
