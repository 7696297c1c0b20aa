"""The computer opponent."""

from collections.abc import Callable
from itertools import count
from random import Random
from typing import NamedTuple

from engines.lelu.actions import Action, Verb, written
from engines.lelu.opponent.candidates import after, whole_turns
from engines.lelu.opponent.draft import draft_step
from engines.lelu.opponent.search import Option, Search
from engines.lelu.position import Position
from engines.lelu.state import Phase, State


class _Skill(NamedTuple):
    depth: int  # in turns, before the captures that follow them
    patience: int | None  # the most positions that it searches, however much time there is
    whim: int  # how far its opinion of a turn may stray, in hundredths of a pawn
    draft_whim: int


_SKILLS = {1: _Skill(0, 0, 120, 400), 2: _Skill(2, 5000, 30, 200), 3: _Skill(12, None, 3, 110)}


def plan(state: State, level: int, rng: Random, out_of_time: Callable[[], bool]) -> list[str]:
    """The steps that are left of the present turn: one in the draft, none when the game is over.

    Level 3 thinks until `out_of_time()`, unless the game is decided or it has no choice.
    """
    skill, position = _SKILLS[level], Position(state)
    if state.phase is Phase.OVER:
        return []
    if state.phase is not Phase.PLAY:
        return [written(draft_step(position, skill.draft_whim, rng))]
    options = [
        Option(steps, [end, *_if_granted(position, steps)], rng.randint(0, skill.whim))
        for steps, end in whole_turns(position)
    ]
    searched = count()
    search = Search(position.side, lambda: next(searched) == skill.patience or out_of_time())
    best = search.choose(options, skill.depth)
    return [written(step) for step in best.steps]


def _if_granted(position: Position, steps: tuple[Action, ...]) -> list[Position]:
    if steps[-1].verb is not Verb.PRAY:
        return []
    for step in steps:
        position = after(position, step, granted=True)
    return [position]
