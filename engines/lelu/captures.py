"""What a capture does, PK's push, and the way back to the board."""

from collections.abc import Sequence
from dataclasses import replace

from engines.events import Party
from engines.lelu.events import Captured, Displaced, Force, Means, Revived
from engines.lelu.grid import AROUND, RAYS, Cell, mask_named
from engines.lelu.pieces import Code, Piece
from engines.lelu.position import Position
from engines.lelu.squares import SIDES, SQUARES, other
from engines.lelu.state import Captive

PAWNS = {side: Piece(side, Code.P, Code.P) for side in SIDES}


def settle(position: Position, falls: Sequence[tuple[Piece, Cell, Cell]], means: Means) -> None:
    """The effects of captures made at once: each a lifted piece, its cell and its captor's.

    A judge that is among the fallen still gains from them all.
    """
    for cell, piece in position.elites.items():
        if piece.form is Code.JG:
            position.put(cell, replace(piece, judgement=piece.judgement + len(falls)))
    for piece, cell, captor_cell in falls:
        captor = position.board[captor_cell]
        if captor.form is Code.CH:
            position.put(captor_cell, replace(captor, taken=captor.taken + 1))
        wait = _take_off(position, piece, len(falls))
        if position.log is not None:
            position.log.append(
                Captured(
                    Party.TABLE, piece, SQUARES[cell], means, captor, SQUARES[captor_cell], wait
                )
            )


def _take_off(position: Position, piece: Piece, witnessed: int) -> int | None:
    """Returns an elite's wait."""
    side, code = piece.side, piece.code
    if code is Code.P:
        position.pawns_off = {**position.pawns_off, side: position.pawns_off[side] + 1}
        return None
    raze(position, piece)
    kept = Piece(
        side,
        code,
        code,
        judgement=piece.judgement + witnessed if code is Code.JG else 0,
        taken=piece.taken if code is Code.CH else 0,
        falls=piece.falls + 1,
    )
    wait = 0 if piece.form is Code.QG else 1 << piece.falls
    position.captives = (*position.captives, Captive(kept, wait))
    return wait


def raze(position: Position, maker: Piece) -> None:
    if maker.wall:
        position.walls &= ~mask_named(maker.wall)


def push(position: Position, knight: Cell) -> None:
    """All eight directions are decided before anything moves."""
    enemy = other(position.side)
    enemies, exposed = position.held[enemy], position.exposed(enemy)
    crushed: list[tuple[Cell, Cell]] = []
    shifts: list[tuple[Cell, Cell]] = []
    for heading in AROUND:
        ray = RAYS[knight][heading]
        length = next((n for n, cell in enumerate(ray) if not enemies >> cell & 1), len(ray))
        beyond = ray[length] if length < len(ray) else None
        if not length or (beyond is not None and position.walls >> beyond & 1):
            continue
        if beyond is None or beyond in position.board:
            length -= 1
            if not exposed >> ray[length] & 1:
                continue
            crushed.append((ray[length], knight if beyond is None else beyond))
        shifts += [(ray[n], ray[n + 1]) for n in reversed(range(length))]
    if crushed:
        falls = [(position.lift(cell), cell, captor) for cell, captor in crushed]
        settle(position, falls, Means.PUSH)
    displace(position, shifts, Force.PUSH)


def displace(position: Position, shifts: Sequence[tuple[Cell, Cell]], force: Force) -> None:
    """Each shift must end on a cell that is empty by then."""
    for old, new in shifts:
        piece = position.lift(old)
        position.put(new, piece)
        if position.log is not None:
            position.log.append(Displaced(Party.TABLE, piece, SQUARES[old], SQUARES[new], force))


def revive(position: Position, code: Code, cell: Cell) -> None:
    side = position.side
    if code is Code.P:
        piece = PAWNS[side]
        position.pawns_off = {**position.pawns_off, side: position.pawns_off[side] - 1}
    else:
        piece = next(c.piece for c in position.captives if c.piece.code is code)
        position.captives = tuple(c for c in position.captives if c.piece is not piece)
        if piece.judgement:
            piece = replace(piece, judgement=piece.judgement - piece.judgement // 2)
    position.put(cell, piece)
    if position.log is not None:
        position.log.append(Revived(Party.TABLE, piece, SQUARES[cell]))
