"""The course of a turn: its mark, its continuation and its end, and the end of the game."""

from dataclasses import replace

from engines.events import Party
from engines.lelu.choices import continuations
from engines.lelu.events import Ended, Marked
from engines.lelu.grid import BASE, Cell
from engines.lelu.pieces import FULL_AGILITY, Code
from engines.lelu.position import Position
from engines.lelu.squares import SIDES, SQUARES, Side, other
from engines.lelu.state import MARKS_TO_WIN, TURN_LIMIT, Captive, Continuation, Ending, Phase

_BISHOP = Code.NB  # looking up an enum's member is slow in Python 3.11


def mark(position: Position, cell: Cell) -> bool:
    """Marks the cell for the side to move, if it is an unmarked one of the enemy's base."""
    side = position.side
    if not (BASE[other(side)] & ~position.marks[side]) >> cell & 1:
        return False
    marks = position.marks[side] | 1 << cell
    position.marks = {**position.marks, side: marks}
    if position.log is not None:
        position.log.append(Marked(Party.TABLE, side, SQUARES[cell], marks.bit_count()))
    return True


def conclude(position: Position, going_on: Continuation | None = None) -> None:
    """After an action: the game is won, or the turn goes on if it can, or it ends."""
    if position.marks[position.side].bit_count() >= MARKS_TO_WIN:
        end_game(position, (position.side,), Ending.MARKS)
    elif going_on and continuations(position, going_on):
        position.continuation = going_on
    else:
        _end_turn(position)


def _end_turn(position: Position) -> None:
    side = position.side
    if position.captives:
        position.captives = tuple(
            [
                Captive(c.piece, c.wait - 1) if c.wait and c.piece.side == side else c
                for c in position.captives
            ]
        )
    for cell, piece in position.elites.items():
        if piece.code is _BISHOP and piece.side == side and piece.agility < FULL_AGILITY:
            position.put(cell, replace(piece, agility=piece.agility + 1))
    position.turns = {**position.turns, side: position.turns[side] + 1}
    position.continuation = None
    position.side = other(side)
    if position.turns[2] >= TURN_LIMIT:
        count = {side: position.marks[side].bit_count() for side in SIDES}
        ahead = tuple(side for side in SIDES if count[side] > count[other(side)])
        end_game(position, ahead, Ending.TURN_LIMIT)


def end_game(position: Position, winners: tuple[Side, ...], ending: Ending) -> None:
    position.phase, position.winners, position.ending = Phase.OVER, winners, ending
    position.continuation = None
    if position.log is not None:
        position.log.append(Ended(Party.TABLE, winners, ending))
