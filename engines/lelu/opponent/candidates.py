"""Which of the legal steps are worth a search's time, and whole turns made of them."""

from collections.abc import Iterator
from heapq import nlargest

from engines.lelu.actions import PASS, STOP, Action, Verb
from engines.lelu.choices import continuations, moves, revivals, skills, skills_of, wall_run
from engines.lelu.effects import play
from engines.lelu.grid import BASE, NEIGHBOURS, Mask
from engines.lelu.opponent.evaluation import FORMS, MARKS, nearness, shelter, spoils
from engines.lelu.patterns import STRIKES
from engines.lelu.pieces import VERDICT_COST, Code
from engines.lelu.position import Position
from engines.lelu.squares import other

Turn = tuple[tuple[Action, ...], Position]  # its steps, and the position after them

_MOVE, _JUDGE = Verb.MOVE, Verb.JUDGE  # looking up an enum's member is slow in Python 3.11
_ROOT_WIDTH = 4


def after(position: Position, action: Action, granted: bool = False) -> Position:
    child = position.copy()
    play(child, action, granted)
    return child


def goals(position: Position) -> Mask:
    return BASE[other(position.side)] & ~position.marks[position.side]


def gain(position: Position, action: Action) -> int:
    """What the action takes or marks at once."""
    verb = action.verb
    if verb is not _MOVE and verb is not _JUDGE:
        return 0
    side, target = position.side, action.target
    prey, marks, won = position.board.get(target), position.marks[side], 0
    if prey:
        won = spoils(prey) + nearness(prey.side, position.marks[prey.side])[target]
        if prey.side == side:
            return -won
    if verb is _MOVE and goals(position) >> target & 1:
        won += MARKS[marks.bit_count() + 1] - MARKS[marks.bit_count()]
    return won


def endings(position: Position, action: Action, width: int) -> Iterator[Turn]:
    """The turns that go on from the action. Each link of a chain has fewer branches."""
    child = after(position, action)
    if not child.continuation:
        yield (action,), child
        return
    options = continuations(child, child.continuation)
    links = nlargest(width, (a for a in options if a != STOP), key=lambda a: gain(child, a))
    for link in [*links, STOP] if STOP in options else links:
        for steps, end in endings(child, link, max(1, width - 1)):
            yield (action, *steps), end


def revived(position: Position) -> Turn:
    """With each elite that is due put where it strikes most, or else guards most."""
    steps: tuple[Action, ...] = ()
    while position.captives and (due := revivals(position)):
        best = _best_revival(position, due)
        steps, position = (*steps, best), after(position, best)
    return steps, position


def _best_revival(position: Position, due: list[Action]) -> Action:
    pieces = {captive.piece.code: captive.piece for captive in position.captives}
    enemies, filled = position.held[other(position.side)], position.filled()
    open_base = BASE[position.side] & ~position.marks[other(position.side)]

    def merit(action: Action) -> tuple[int, int]:
        reach = STRIKES[action.code](pieces[action.code], action.target, filled, position.walls)
        return (reach & enemies).bit_count(), (reach & open_base).bit_count()

    return max(due, key=merit)


def forcing(position: Position) -> list[Action]:
    """Captures, marks and the best verdict."""
    found = moves(position, within=position.held[other(position.side)] | goals(position))
    for cell, piece in position.elites.items():
        if piece.judgement >= VERDICT_COST and piece.side == position.side:
            found += nlargest(1, skills_of(position, cell, piece), key=lambda a: gain(position, a))
    return found


def replies(position: Position) -> list[Action]:
    """For the inside of a search, which leaves walls and prayers to the root."""
    found = moves(position)
    for cell, piece in position.elites.items():
        if piece.side == position.side and piece.form not in (Code.SS, Code.PR):
            found += _shortlist(position, list(skills_of(position, cell, piece)), 2)
    return found


def whole_turns(position: Position) -> Iterator[Turn]:
    """For the root: never none. A prayer's position is the one in which it failed."""
    due = [] if position.continuation else revivals(position)
    starts: list[Turn] = [((a,), after(position, a)) for a in due if a.code is due[0].code]
    for first, start in starts or [((), position)]:
        if start.continuation:
            rest: tuple[Action, ...] = ()
            actions = continuations(start, start.continuation)
        else:
            rest, start = revived(start)
            actions = [*moves(start), *_shortlist(start, list(skills(start)), 8)] or [PASS]
        for action in actions:
            for steps, end in endings(start, action, _ROOT_WIDTH):
                yield (*first, *rest, *steps), end


def _shortlist(position: Position, options: list[Action], count: int) -> list[Action]:
    """Of skills that come to the same, one. Of a skill with many targets, the `count` best."""
    by_verb: dict[Verb, dict[object, Action]] = {}
    for action in options:
        by_verb.setdefault(action.verb, {}).setdefault(_essence(position, action), action)
    found: list[Action] = []
    for verb, distinct in by_verb.items():
        if verb in _PROMISE:
            promise = _PROMISE[verb]
            found += nlargest(count, distinct.values(), key=lambda a: promise(position, a))
        else:
            found += distinct.values()
    return found


def _essence(position: Position, action: Action) -> object:
    match action.verb:
        case Verb.MIMIC:
            return position.board[action.target].form
        case Verb.WALL:
            return frozenset(wall_run(position, action.target, action.direction))
        case Verb.PRAY:
            return action.code
    return action


def _zone_promise(position: Position, action: Action) -> int:
    side, centre = position.side, action.target
    covered = (NEIGHBOURS[centre] | 1 << centre) & position.held[side] & ~(1 << action.origin)
    marks = position.marks[side]
    return shelter(side, marks, covered) + nearness(side, marks)[centre] // 8


def _form_promise(position: Position, action: Action) -> int:
    return FORMS[position.board[action.target].form]


_PROMISE = {Verb.ZONE: _zone_promise, Verb.MIMIC: _form_promise, Verb.JUDGE: gain}
