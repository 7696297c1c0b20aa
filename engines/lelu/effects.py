"""What each action does. Only one that `choices` lists may be given."""

from collections.abc import Callable
from dataclasses import replace

from engines.events import Event, Party
from engines.lelu import events
from engines.lelu.actions import Action, Verb
from engines.lelu.captures import PAWNS, displace, push, raze, revive, settle
from engines.lelu.choices import blown, wall_run
from engines.lelu.events import Force, Means
from engines.lelu.grid import CELLS, mask_of, names
from engines.lelu.pieces import ELITES, VERDICT_COST, Code, Piece
from engines.lelu.position import Position
from engines.lelu.squares import COLUMNS, PAWN_ROWS, SQUARES, other
from engines.lelu.state import BANS, Continuation, Phase
from engines.lelu.turns import conclude, mark

TABLE = Party.TABLE


def play(position: Position, action: Action, granted: bool = False) -> None:
    """`granted` is how the draw fell, if the action is a prayer."""
    if action.verb in _EFFECTS:
        _EFFECTS[action.verb](position, action)
    else:
        _pray(position, action, granted)


def _tell(position: Position, event: Event) -> None:
    if position.log is not None:
        position.log.append(event)


def _ban(position: Position, action: Action) -> None:
    _tell(position, events.Banned(TABLE, position.side, action.code))
    position.banned = (*position.banned, action.code)
    position.side = other(position.side)
    if len(position.banned) == BANS:
        position.phase = Phase.PICK


def _pick(position: Position, action: Action) -> None:
    piece = Piece(position.side, action.code, action.code)
    _tell(position, events.Picked(TABLE, piece, SQUARES[action.target]))
    position.put(action.target, piece)
    position.side = other(position.side)
    if len(position.elites) == len(ELITES) - BANS:
        position.phase = Phase.PLAY
        for side, row in PAWN_ROWS.items():
            for column in COLUMNS:
                position.put(CELLS[row + column], PAWNS[side])


def _revive(position: Position, action: Action) -> None:
    revive(position, action.code, action.target)


def _move(position: Position, action: Action) -> None:
    origin, target = action.origin, action.target
    piece = position.lift(origin)
    prey = position.lift(target) if target in position.board else None
    position.put(target, piece)
    if position.log is not None:  # checked here to spare a search the making of the event
        position.log.append(events.Moved(TABLE, piece, SQUARES[origin], SQUARES[target]))
    if prey:
        settle(position, [(prey, target, target)], Means.MOVE)
        if piece.form is Code.PK:
            push(position, target)
    marked = bool(position.continuation and position.continuation.marked) or mark(position, target)
    if prey and piece.form is Code.RP:
        conclude(position, Continuation(SQUARES[target], marked, prey))
    elif prey and piece.form is Code.LC:
        conclude(position, Continuation(SQUARES[target], marked))
    else:
        conclude(position)


def _swap(position: Position, action: Action) -> None:
    castle = position.lift(action.origin)
    _tell(position, events.Moved(TABLE, castle, SQUARES[action.origin], SQUARES[action.target]))
    displace(position, [(action.target, action.landing)], Force.SWAP)
    position.put(action.target, castle)
    if not mark(position, action.target):
        mark(position, action.landing)
    conclude(position)


def _mimic(position: Position, action: Action) -> None:
    piece, form = position.board[action.origin], position.board[action.target].form
    square, model_square = SQUARES[action.origin], SQUARES[action.target]
    _tell(position, events.Mimicked(TABLE, piece, square, model_square, form))
    raze(position, piece)
    position.put(action.origin, Piece(piece.side, piece.code, form, falls=piece.falls))
    conclude(position)


def _zone(position: Position, action: Action) -> None:
    piece, centre = position.board[action.origin], SQUARES[action.target]
    _tell(position, events.ZoneSet(TABLE, piece, SQUARES[action.origin], centre))
    position.put(action.origin, replace(piece, zone=centre))
    conclude(position)


def _wall(position: Position, action: Action) -> None:
    piece, run = position.board[action.origin], wall_run(position, action.target, action.direction)
    _tell(position, events.WallBuilt(TABLE, piece, SQUARES[action.origin], names(run)))
    position.put(action.origin, replace(piece, wall=names(run)))
    position.walls |= mask_of(run)
    conclude(position)


def _pray(position: Position, action: Action, granted: bool) -> None:
    piece, square = position.board[action.origin], SQUARES[action.origin]
    target = SQUARES[action.target]
    _tell(position, events.Prayed(TABLE, piece, square, action.code, target, granted))
    if granted:
        revive(position, action.code, action.target)
    conclude(position)


def _wind(position: Position, action: Action) -> None:
    piece = position.board[action.origin]
    _tell(position, events.WindBlew(TABLE, piece, SQUARES[action.origin], action.direction))
    displace(position, blown(position, action.origin, action.direction), Force.WIND)
    conclude(position)


def _judge(position: Position, action: Action) -> None:
    judge, going_on = position.board[action.origin], position.continuation
    allowance = going_on.verdicts if going_on else judge.judgement // VERDICT_COST
    position.put(action.origin, replace(judge, judgement=judge.judgement - VERDICT_COST))
    settle(position, [(position.lift(action.target), action.target, action.origin)], Means.JUDGE)
    conclude(position, Continuation(SQUARES[action.origin], verdicts=allowance - 1))


def _pass(position: Position, action: Action) -> None:
    _tell(position, events.Passed(TABLE, position.side))
    conclude(position)


def _stop(position: Position, action: Action) -> None:
    _tell(position, events.Stopped(TABLE, position.side))
    conclude(position)


_EFFECTS: dict[Verb, Callable[[Position, Action], None]] = {
    Verb.BAN: _ban,
    Verb.PICK: _pick,
    Verb.REVIVE: _revive,
    Verb.MOVE: _move,
    Verb.SWAP: _swap,
    Verb.MIMIC: _mimic,
    Verb.ZONE: _zone,
    Verb.WALL: _wall,
    Verb.WIND: _wind,
    Verb.JUDGE: _judge,
    Verb.PASS: _pass,
    Verb.STOP: _stop,
}
