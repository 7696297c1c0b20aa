"""Who is lying and who is a killer, weighed from claims, deaths and votes.

The factors are rough likelihood ratios. `benchmarks.umineko_strength` shows what a change does.
"""

from collections.abc import Mapping, Sequence
from math import exp
from typing import NamedTuple

from engines.umineko.board import Role, Side
from engines.umineko.computer.stories import Stories, Story, stories_of
from engines.umineko.history import History, noted

_TRUE_CLAIM_ODDS = 3.0  # for a claim to be a detective, before anything speaks for or against it
_LIAR_IS_KILLER = 0.8  # the rest are witches, and civilians who bluff
_VOTE_WEIGHT = 1.2
_ODDS_BY_CLAIM = {Role.KILLER: 12.0, Role.ACCOMPLICE: 12.0, Role.WITCH: 4.0, Role.DOCTOR: 0.5}
_SHOWN_BLACK = (Side.BLACK, Role.KILLER, Role.ACCOMPLICE)


class Knowledge(NamedTuple):
    """What a reader is sure of beyond what the table knows."""

    killers: frozenset[int] = frozenset()
    innocents: frozenset[int] = frozenset()
    detectives: frozenset[int] = frozenset()  # all of them, or none


class Reading(NamedTuple):
    """The sequences are indexed by seat."""

    stories: Stories
    credit: Mapping[int, float]  # the chance that each who claims to be a detective is one
    suspicion: Sequence[float]  # the chance of being in the killer group
    blame: Sequence[float]  # how much White gains by an execution, sharpened to draw a vote from


@noted
def read(history: History) -> Reading:
    """As the table sees it."""
    return read_knowing(history, Knowledge())


@noted
def read_knowing(history: History, known: Knowledge) -> Reading:
    stories = stories_of(history)
    known = _with_bodies(history, known)
    credit = _credit(history, stories, known)
    suspicion = _after_votes(history, _after_claims(history, stories, known, credit), credit)
    blame = [chance**4 + 1e-6 for chance in suspicion]
    for seat, chance in credit.items():
        # Executing a true detective costs more than sparing a false one, whom the night shows up.
        blame[seat] *= (1 - chance) ** 2 + 1e-3
    return Reading(stories, credit, suspicion, blame)


def _with_bodies(history: History, known: Knowledge) -> Knowledge:
    if not history.graves or not history.graves[0].shown:
        return known
    shown = {grave.seat: grave.shown in _SHOWN_BLACK for grave in history.graves}
    killers = {seat for seat in shown if shown[seat]}
    innocents = known.innocents | (shown.keys() - killers)
    return Knowledge(known.killers | killers, innocents, known.detectives)


def _credit(history: History, stories: Stories, known: Knowledge) -> dict[int, float]:
    if known.detectives:
        return {seat: float(seat in known.detectives) for seat in stories.detectives}
    odds = {
        seat: _odds_of_truth(history, seat, story, known)
        for seat, story in stories.detectives.items()
    }
    credit = {
        seat: odds[seat] / (1 + odds[seat] + sum(map(odds.__getitem__, story.rivals)))
        for seat, story in stories.detectives.items()
    }
    crowding = sum(credit.values()) / max(1, history.detectives)
    return {seat: chance / crowding for seat, chance in credit.items()} if crowding > 1 else credit


def _odds_of_truth(history: History, seat: int, story: Story, known: Knowledge) -> float:
    if story.is_impossible or seat in known.killers:
        return 0.0
    odds = _TRUE_CLAIM_ODDS if story.checks else _TRUE_CLAIM_ODDS / 2
    if story.is_an_answer:
        odds *= 0.3
    for target, is_killer in story.checks.items():
        if target in (known.innocents if is_killer else known.killers):
            return 0.0
        if is_killer and target in known.killers:
            odds *= 4
    nights_survived = history.nights - story.since
    for grave in history.graves:
        if grave.seat == seat:
            if grave.shown is Role.DETECTIVE:
                return 1000.0
            if grave.shown not in (None, Side.WHITE):
                return 0.0
            nights_survived = grave.round - story.since - grave.found_at_dawn
            odds *= 10 if grave.found_at_dawn else 1
        elif grave.found_at_dawn and story.checks.get(grave.seat):
            odds *= 0.4  # killers do not knife their own
    # The killers leave no true detective alive for long.
    return odds * 0.65**nights_survived


def _after_claims(
    history: History, stories: Stories, known: Knowledge, credit: Mapping[int, float]
) -> list[float]:
    usual = _usual_suspicion(history)
    chances = [usual] * (history.seats + 1)
    for seat, story in stories.told.items():
        if seat in credit and known.detectives and _echoes(story, known):
            chances[seat] = _scaled(usual, 0.3)
        elif seat in credit:
            chances[seat] = (1 - credit[seat]) * _LIAR_IS_KILLER
        elif story.is_impossible:
            chances[seat] = _LIAR_IS_KILLER
        else:
            chances[seat] = _scaled(usual, _ODDS_BY_CLAIM.get(story.role, 1.0))
    for seat, story in stories.detectives.items():
        truth = credit[seat]
        for target, is_killer in story.checks.items():
            if target not in credit:  # else the clash of their stories has been weighed
                # A liar accuses his enemies and vouches for his friends.
                if_lying = _scaled(chances[target], 0.5 if is_killer else 1.5)
                chances[target] = truth * is_killer + (1 - truth) * if_lying
    for grave in history.graves:
        if grave.found_at_dawn:
            chances[grave.seat] *= 0.3
    for seat in known.killers:
        chances[seat] = 1.0
    for seat in known.innocents:
        chances[seat] = 0.0
    return chances


def _echoes(story: Story, known: Knowledge) -> bool:
    """Whether it only repeats what the detectives found, as a civilian does to draw the knife."""
    return bool(story.checks) and all(
        seat in (known.killers if is_killer else known.innocents - known.detectives)
        for seat, is_killer in story.checks.items()
    )


def _after_votes(
    history: History, chances: list[float], credit: Mapping[int, float]
) -> list[float]:
    """Killers vote for killers less often than others do, and for detectives more often."""
    if not history.ballots:
        return chances
    usual = _usual_suspicion(history)
    tells = [usual - chance for chance in chances]
    for seat, chance in credit.items():
        tells[seat] += 0.5 * chance
    leaning = [0.0] * len(chances)
    for ballot in history.ballots:
        for voter, target in ballot.votes.items():
            if target:
                leaning[voter] += tells[target]
                leaning[target] += 0.3 * tells[voter]
    return [
        chance / (chance + (1 - chance) * exp(-_VOTE_WEIGHT * lean))
        for chance, lean in zip(chances, leaning, strict=True)
    ]


def _usual_suspicion(history: History) -> float:
    return (history.killers + 1) / (history.seats + 1)


def _scaled(chance: float, ratio: float) -> float:
    """The chance once its odds are multiplied by the ratio."""
    return chance * ratio / (chance * ratio + (1 - chance))
