"""The day: votes, the runoff and the execution."""

from collections import Counter
from functools import cache, partial

from engines.events import Party
from engines.game import Outcome, Refusal
from engines.umineko.deaths import bodies, check_victory, kill, newly_dead
from engines.umineko.events import Dusk, Tied, Voted, VoteWithdrawn
from engines.umineko.orders import require_living
from engines.umineko.state import NIGHT, RUNOFF, Ballot, Cause, Phase, State
from engines.umineko.steps import Why

FIRST_DAY_OF_A_DRAW = 6
QUIET_ROUNDS = 3

_voted = cache(partial(Voted, Party.TABLE))


def vote(state: State, seat: int, targets: tuple[int, ...]) -> Outcome[State]:
    _require_voter(state, seat)
    target = None
    if targets:
        require_living(state, targets, 1)
        target = targets[0]
        if state.phase is RUNOFF and target not in state.candidates:
            raise Refusal(Why.NOT_A_CANDIDATE, seat=target)
    votes = {**state.votes, seat: target}
    return Outcome(state.but(votes=votes), [_voted(seat, target)])


def unvote(state: State, seat: int) -> Outcome[State]:
    _require_voter(state, seat)
    if seat not in state.votes:
        raise Refusal(Why.NOTHING_STANDING)
    votes = {voter: target for voter, target in state.votes.items() if voter != seat}
    return Outcome(state.but(votes=votes), [VoteWithdrawn(Party.TABLE, seat)])


def resolve(day: State) -> Outcome[State]:
    tally = Counter(filter(None, day.votes.values()))
    most = max(tally.values(), default=0)
    leaders = tuple(sorted(seat for seat in tally if tally[seat] == most))
    day = day.but(ballots=(*day.ballots, Ballot(day.round, day.votes)))
    if len(leaders) > 1 and day.phase is Phase.DAY and day.options.tie == "runoff":
        runoff = day.but(phase=Phase.RUNOFF, votes={}, candidates=leaders)
        return Outcome(runoff, [Tied(Party.TABLE, day.votes, leaders)])

    executed = leaders[0] if len(leaders) == 1 else None
    state, deaths = kill(day, {executed: Cause.EXECUTED} if executed else {})
    dusk = Dusk(Party.TABLE, day.round, day.votes, executed, bodies(state, newly_dead(day, state)))
    state = check_victory(state.but(votes={}, candidates=()))
    if state.winners or _is_stalemate(state):
        return Outcome(state.but(phase=Phase.OVER), [*deaths, dusk])
    return Outcome(state.but(phase=Phase.NIGHT, round=state.round + 1), [*deaths, dusk])


def _is_stalemate(state: State) -> bool:
    quiet = all(death.round <= state.round - QUIET_ROUNDS for death in state.deaths.values())
    return quiet and state.round >= FIRST_DAY_OF_A_DRAW


def _require_voter(state: State, seat: int) -> None:
    if seat in state.deaths:
        raise Refusal(Why.GIVER_DEAD)
    if state.phase is NIGHT:
        raise Refusal(Why.NOT_DAY)
