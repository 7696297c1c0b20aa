"""Killers and the accomplice: they hunt detectives by night, and pass for civilians by day."""

from collections.abc import Iterator, Sequence
from random import Random

from engines.umineko.board import Role
from engines.umineko.computer.moves import Plan, Telling, Wishes, best, draw, group_of, strangers
from engines.umineko.computer.reading import read
from engines.umineko.computer.stories import Stories, stories_of
from engines.umineko.computer.voting import is_pressed
from engines.umineko.history import History, noted
from engines.umineko.steps import Do
from engines.umineko.views import SeatView

_COUNTER_CLAIM = 0.18  # at each chance to speak
_BLUFF = 0.004
_OUTED = 50.0  # the scent of a seat that claims to be a detective and has told no lie


def plans(view: SeatView, usable: set[Do], rng: Random) -> Iterator[Plan]:
    if Do.KNIFE in usable and (others := strangers(view)):
        scent = _scent(view.table.history, group_of(view))
        target = best({s: scent[s] * (0.1 if s == view.partner else 1) for s in others}, rng)
        # The doctor is likeliest to be watching over a detective who has come out.
        is_watched = scent[target] >= _OUTED and rng.random() < 0.5
        yield Do.ABSOLUTE if Do.ABSOLUTE in usable and is_watched else Do.KNIFE, (target,)
    if Do.PRAISE in usable and rng.random() < 0.05:
        yield Do.PRAISE, ()


def telling(view: SeatView, rng: Random) -> Telling:
    stories = stories_of(view.table.history)
    if view.seat in stories.detectives:
        return _forged_checks(view, stories, rng)
    whim = rng.random()
    if whim >= _COUNTER_CLAIM or view.seat in stories.told:
        return {}
    # Two of them in the open would be too much to lose.
    if any(seat in stories.detectives and seat in view.table.alive for seat in view.companions):
        return {}
    return _forged_checks(view, stories, rng) if whim < _BLUFF or is_pressed(view) else {}


def wishes(view: SeatView) -> Wishes:
    return _wishes(
        view.table.history, group_of(view), view.table.alive, view.table.candidates
    ).copy()


@noted
def _wishes(
    history: History, gang: frozenset[int], alive: tuple[int, ...], candidates: tuple[int, ...]
) -> Wishes:
    scent = _scent(history, gang)
    if 2 * len(gang.intersection(alive)) > len(alive):
        return {seat: scent[seat] ** 2 for seat in candidates if seat not in gang}
    # Mostly as a civilian would vote, even against a companion who is lost anyway.
    blame = read(history).blame
    return {s: blame[s] * (0.15 if s in gang else scent[s] ** 0.5) for s in candidates}


def _forged_checks(view: SeatView, stories: Stories, rng: Random) -> Telling:
    """One new result a day at most, and no more than a true detective could have."""
    history = view.table.history
    story = stories.detectives.get(view.seat)
    told = story.checks if story else {}
    scent = _scent(history, group_of(view))
    victims = {seat: scent[seat] for seat in strangers(view) if seat not in told}
    has_spoken = any(c.seat == view.seat and c.day == history.round for c in history.claims)
    if has_spoken or not victims or len(told) >= min(stories.checks_made, history.killers):
        return {None: Role.DETECTIVE}
    return {None: Role.DETECTIVE, draw(victims, rng): Role.KILLER}


@noted
def _scent(history: History, gang: frozenset[int]) -> Sequence[float]:
    """How likely each seat is to be a detective, as odds against a seat nothing is known of."""
    stories = stories_of(history)
    scent = [1.0] * (history.seats + 1)
    outed = {grave.seat for grave in history.graves if grave.shown is Role.DETECTIVE}
    for seat, story in stories.detectives.items():
        is_true = all(killer == (checked in gang) for checked, killer in story.checks.items())
        if seat not in gang and is_true and not story.is_impossible:
            outed.add(seat)
            for checked in story.checks:
                scent[checked] *= 0.05  # detectives cannot check each other
    for ballot in history.ballots:
        followed = {ballot.votes.get(seat) for seat in outed}
        for voter, target in ballot.votes.items():
            if target in gang:
                scent[voter] *= 1.5 if target in followed else 1.3
            elif target in outed:
                scent[voter] *= 0.2
            elif target and voter in outed:
                scent[target] *= 0.2
    top = max(_OUTED, 2 * max(scent))
    for seat in outed:
        scent[seat] = top
    return scent
