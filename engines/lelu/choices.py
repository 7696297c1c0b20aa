"""Every action that the rules allow. Whatever is not listed here is refused."""

from collections.abc import Callable, Iterator

from engines.lelu.actions import MOVES, PASS, STOP, Action, Verb
from engines.lelu.grid import (
    BOTH_BASES,
    CELLS,
    HEADINGS,
    NEIGHBOURS,
    RAYS,
    STRAIGHT,
    Cell,
    Mask,
    cells_in,
)
from engines.lelu.patterns import STRIDES, STRIKES
from engines.lelu.pieces import FULL_AGILITY, VERDICT_COST, Code, Piece
from engines.lelu.position import Position
from engines.lelu.squares import SQUARES, Direction, other
from engines.lelu.state import Continuation, Phase

WHOLE_LINE = 8


def choices(position: Position) -> list[Action]:
    if position.phase is not Phase.PLAY:
        return _draft(position)
    if position.continuation:
        return continuations(position, position.continuation)
    return revivals(position) or [*moves(position), *skills(position)] or [PASS]


def _draft(position: Position) -> list[Action]:
    pool = position.state().pool
    if position.phase is Phase.BAN:
        return [Action(Verb.BAN, code=code) for code in pool]
    if position.phase is Phase.PICK:
        free = list(cells_in(position.free_base()))
        return [Action(Verb.PICK, target=cell, code=code) for code in pool for cell in free]
    return []


def revivals(position: Position) -> list[Action]:
    return [
        Action(Verb.REVIVE, target=cell, code=captive.piece.code)
        for captive in position.captives
        if not captive.wait and captive.piece.side == position.side
        for cell in cells_in(position.free_base())
    ]


def moves(position: Position, within: Mask = -1) -> list[Action]:
    """Moves and captures, which end `within` the mask."""
    filled, walls, board = position.filled(), position.walls, position.board
    empty, prey = ~filled & within, position.exposed(other(position.side)) & within
    found = []
    for origin in cells_in(position.held[position.side]):
        piece = board[origin]
        targets = STRIKES[piece.form](piece, origin, filled, walls) & prey
        if empty:
            targets |= STRIDES[piece.form](piece, origin, filled, walls) & empty
        if targets:
            from_here = MOVES[origin]
            found += [from_here[target] for target in cells_in(targets)]
    return found


def continuations(position: Position, going_on: Continuation) -> list[Action]:
    """Empty if the turn has to end."""
    origin = CELLS[going_on.square]
    piece = position.board[origin]
    if piece.form is Code.JG:
        found = list(_verdicts(position, origin)) if going_on.verdicts else []
    else:
        filled, walls, prey = position.filled(), position.walls, going_on.prey
        targets = STRIKES[piece.form](piece, origin, filled, walls)
        if prey and prey.form is not Code.P:
            targets |= STRIKES[prey.form](prey, origin, filled, walls)
        targets &= position.exposed(other(piece.side))
        found = [MOVES[origin][target] for target in cells_in(targets)]
    return [*found, STOP] if found and piece.form is not Code.RP else found


def skills(position: Position) -> Iterator[Action]:
    for origin, piece in sorted(position.elites.items()):
        if piece.side == position.side:
            yield from skills_of(position, origin, piece)


def skills_of(position: Position, origin: Cell, piece: Piece) -> Iterator[Action]:
    if piece.agility == FULL_AGILITY:
        yield from (Action(Verb.MIMIC, origin, cell) for cell in position.board if cell != origin)
    if piece.form in _SKILLS:
        yield from _SKILLS[piece.form](position, origin, piece)


def _swaps(position: Position, origin: Cell, piece: Piece) -> Iterator[Action]:
    filled, allies = position.filled(), position.held[piece.side]
    enemies = position.held[other(piece.side)]
    for heading in STRAIGHT:
        ray = RAYS[origin][heading]
        met = [cell for cell in ray if filled >> cell & 1]
        if len(met) > 1 and allies >> met[0] & 1 and enemies >> met[1] & 1:
            for landing in (origin, *ray[: ray.index(met[0])]):
                yield Action(Verb.SWAP, origin, met[0], landing)


def _zones(position: Position, origin: Cell, piece: Piece) -> Iterator[Action]:
    return (Action(Verb.ZONE, origin, cell) for cell in range(64) if SQUARES[cell] != piece.zone)


def _walls(position: Position, origin: Cell, piece: Piece) -> Iterator[Action]:
    if not piece.wall:
        for first in cells_in(NEIGHBOURS[origin]):
            for direction in HEADINGS:
                if 0 < len(wall_run(position, first, direction)) < WHOLE_LINE:
                    yield Action(Verb.WALL, origin, first, direction=direction)


def wall_run(position: Position, first: Cell, direction: Direction) -> list[Cell]:
    stops, run = position.filled() | BOTH_BASES, []
    for cell in (first, *RAYS[first][HEADINGS[direction]]):
        if stops >> cell & 1:
            break
        run.append(cell)
    return run


def _prayers(position: Position, origin: Cell, piece: Piece) -> Iterator[Action]:
    for code in prayable(position):
        for cell in cells_in(position.free_base()):
            yield Action(Verb.PRAY, origin, cell, code=code)


def prayable(position: Position) -> list[Code]:
    elites = [c.piece.code for c in position.captives if c.piece.side == position.side]
    return [*elites, Code.P] if position.pawns_off[position.side] else elites


def _winds(position: Position, origin: Cell, piece: Piece) -> Iterator[Action]:
    for direction in HEADINGS:
        if blown(position, origin, direction):
            yield Action(Verb.WIND, origin, direction=direction)


def blown(position: Position, origin: Cell, direction: Direction) -> list[tuple[Cell, Cell]]:
    """From where to where the wind would carry each enemy that it moves, the farthest first."""
    line = RAYS[origin][HEADINGS[direction]][::-1]
    fixed = position.walls | position.held[position.side]
    room = [cell for cell in line if not fixed >> cell & 1]
    enemies = [cell for cell in room if cell in position.board]
    return [(old, new) for old, new in zip(enemies, room, strict=False) if old != new]


def _judgements(position: Position, origin: Cell, piece: Piece) -> Iterator[Action]:
    if piece.judgement >= VERDICT_COST:
        yield from _verdicts(position, origin)


def _verdicts(position: Position, origin: Cell) -> Iterator[Action]:
    allies = position.held[position.side] ^ 1 << origin
    targets = allies | position.exposed(other(position.side))
    return (Action(Verb.JUDGE, origin, cell) for cell in cells_in(targets))


_SKILLS: dict[Code, Callable[[Position, Cell, Piece], Iterator[Action]]] = {
    Code.CC: _swaps,
    Code.DF: _zones,
    Code.SS: _walls,
    Code.PR: _prayers,
    Code.WM: _winds,
    Code.JG: _judgements,
}
