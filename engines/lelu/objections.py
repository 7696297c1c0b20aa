"""Why an action is illegal. `choices` has already decided that it is: this only explains."""

from engines.lelu.actions import Action, Verb
from engines.lelu.choices import prayable, revivals
from engines.lelu.grid import BASE, BOTH_BASES, CELLS, NEIGHBOURS, STRAIGHT, Cell, between, span
from engines.lelu.patterns import STRIDES, STRIKES
from engines.lelu.pieces import VERDICT_COST, Code, Piece
from engines.lelu.position import Position
from engines.lelu.squares import SQUARES, other
from engines.lelu.state import Continuation, Phase
from engines.lelu.steps import Illegal, Why

_SKILLED = {
    Verb.SWAP: Code.CC,
    Verb.ZONE: Code.DF,
    Verb.WALL: Code.SS,
    Verb.PRAY: Code.PR,
    Verb.WIND: Code.WM,
    Verb.JUDGE: Code.JG,
}


def objection(position: Position, action: Action) -> Illegal:
    if position.phase is not Phase.PLAY:
        return _in_the_draft(position, action)
    if action.verb in (Verb.BAN, Verb.PICK):
        return Illegal(Why.DRAFT_OVER)
    if position.continuation:
        return _in_a_continuation(position, position.continuation, action)
    if action.verb is Verb.REVIVE:
        return _to_revival(position, action)
    if due := revivals(position):
        return Illegal(Why.MUST_REVIVE, code=due[0].code)
    if action.verb is Verb.PASS:
        return Illegal(Why.CANNOT_PASS)
    if action.verb is Verb.STOP:
        return Illegal(Why.NOTHING_TO_STOP)
    piece = position.board.get(action.origin)
    if piece is None:
        return _at(position, Why.EMPTY_SQUARE, action.origin)
    if piece.side != position.side:
        return _at(position, Why.NOT_YOUR_PIECE, action.origin)
    if action.verb is Verb.MOVE:
        return _to_move(position, action, piece)
    return _to_skill(position, action, piece)


def _at(position: Position, why: Why, cell: Cell, count: int | None = None) -> Illegal:
    piece = position.board.get(cell)
    return Illegal(why, SQUARES[cell], piece.form if piece else None, count)


def _in_the_draft(position: Position, action: Action) -> Illegal:
    if position.phase is Phase.BAN and action.verb is not Verb.BAN:
        return Illegal(Why.MUST_BAN)
    if position.phase is Phase.PICK and action.verb is not Verb.PICK:
        return Illegal(Why.MUST_PICK)
    if action.code is Code.P:
        return Illegal(Why.NOT_AN_ELITE, code=action.code)
    if action.code in position.banned:
        return Illegal(Why.ALREADY_BANNED, code=action.code)
    if action.code not in position.state().pool:
        return Illegal(Why.ALREADY_PICKED, code=action.code)
    return _to_placing(position, action.target)


def _to_placing(position: Position, cell: Cell) -> Illegal:
    at_home = BASE[position.side] >> cell & 1
    return _at(position, Why.OCCUPIED if at_home else Why.NOT_YOUR_BASE, cell)


def _to_revival(position: Position, action: Action) -> Illegal:
    wait = position.state().waiting(position.side).get(action.code)
    if action.code is Code.P:
        return Illegal(Why.NOT_AN_ELITE, code=action.code)
    if wait is None:
        return Illegal(Why.NOT_CAPTURED, code=action.code)
    if wait:
        return Illegal(Why.STILL_WAITING, code=action.code, count=wait)
    return _to_placing(position, action.target)


def _in_a_continuation(position: Position, going_on: Continuation, action: Action) -> Illegal:
    origin = CELLS[going_on.square]
    piece = position.board[origin]
    verb = Verb.JUDGE if piece.form is Code.JG else Verb.MOVE
    if action.verb is verb and action.origin == origin:
        if verb is Verb.JUDGE:
            return _to_skill(position, action, piece)
        if position.held[other(piece.side)] >> action.target & 1:
            prey = going_on.prey
            if prey and prey.form is not Code.P and not _on_its_lines(piece, action):
                piece = prey
            return _to_move(position, action, piece)
    return _at(position, Why.MUST_REAP if piece.form is Code.RP else Why.CONTINUE_OR_STOP, origin)


def _on_its_lines(piece: Piece, action: Action) -> bool:
    """Whether the piece could get there on an otherwise empty board."""
    reach = STRIDES[piece.form](piece, action.origin, 0, 0)
    reach |= STRIKES[piece.form](piece, action.origin, 0, 0)
    return bool(reach >> action.target & 1)


def _to_move(position: Position, action: Action, piece: Piece) -> Illegal:
    origin, target = action.origin, action.target
    path, occupant = between(origin, target), position.board.get(target)
    if not _on_its_lines(piece, action):
        if piece.form is Code.CH and path:
            return _at(position, Why.OUT_OF_RANGE, origin, piece.range)
        return _at(position, Why.NOT_ITS_MOVE, origin)
    if occupant and occupant.side == position.side:
        return _at(position, Why.OWN_PIECE, target)
    if occupant and piece.form is Code.LC:
        walls = [cell for cell in path if position.walls >> cell & 1]
        screens = sum(cell in position.board for cell in path)
        if walls:
            return _at(position, Why.WALL_IN_THE_WAY, walls[0])
        if screens != 1:
            return _at(position, Why.NEEDS_ONE_SCREEN, origin, screens)
    elif obstacle := _obstacle(position, path, target):
        return obstacle
    if occupant:
        return _at(position, Why.PROTECTED, target)
    return _at(position, Why.ONLY_TO_CAPTURE, origin)


def _obstacle(position: Position, path: tuple[Cell, ...], target: Cell) -> Illegal | None:
    for cell in (*path, target):
        if position.walls >> cell & 1:
            return _at(position, Why.WALL_IN_THE_WAY, cell)
        if cell != target and cell in position.board:
            return _at(position, Why.PIECE_IN_THE_WAY, cell)
    return None


def _to_skill(position: Position, action: Action, piece: Piece) -> Illegal:
    verb, origin, target = action.verb, action.origin, action.target
    if not (piece.code is Code.NB if verb is Verb.MIMIC else piece.form is _SKILLED[verb]):
        return _at(position, Why.LACKS_SKILL, origin)
    match verb:
        case Verb.SWAP:
            return _to_swap(position, action)
        case Verb.WALL:
            return _to_wall(position, action, piece)
        case Verb.ZONE:
            return _at(position, Why.ZONE_UNMOVED, target)
        case Verb.WIND:
            return _at(position, Why.WIND_MOVES_NOTHING, origin)
        case Verb.PRAY if action.code in prayable(position):
            return _to_placing(position, target)
        case Verb.PRAY:
            return Illegal(Why.NOT_CAPTURED, code=action.code)
    if target == origin:
        return _at(position, Why.TARGET_SELF, origin)
    if target not in position.board:
        return _at(position, Why.EMPTY_SQUARE, target)
    if verb is Verb.MIMIC:
        return Illegal(Why.LOW_AGILITY, SQUARES[origin], piece.code, piece.agility)
    if piece.judgement < VERDICT_COST:
        return _at(position, Why.LOW_JUDGEMENT, origin, piece.judgement)
    return _at(position, Why.PROTECTED, target)


def _to_swap(position: Position, action: Action) -> Illegal:
    origin, target = action.origin, action.target
    path = between(origin, target)
    if not (span(origin, STRAIGHT, 7) & position.held[position.side]) >> target & 1:
        return _at(position, Why.SWAP_NEEDS_ALLY, target)
    if obstacle := _obstacle(position, path, target):
        return obstacle
    if action.landing not in (origin, *path):
        return _at(position, Why.SWAP_LANDING, action.landing)
    return _at(position, Why.SWAP_NEEDS_ENEMY, target)


def _to_wall(position: Position, action: Action, piece: Piece) -> Illegal:
    first = action.target
    if piece.wall:
        return _at(position, Why.WALL_STANDING, action.origin)
    if not NEIGHBOURS[action.origin] >> first & 1:
        return _at(position, Why.WALL_NOT_ADJACENT, first)
    if position.filled() >> first & 1:
        return _at(position, Why.OCCUPIED, first)
    return _at(position, Why.WALL_ON_BASE if BOTH_BASES >> first & 1 else Why.WALL_TOO_LONG, first)
