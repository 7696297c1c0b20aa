"""What holds after every step of seeded random games."""

from collections import Counter
from random import Random

import pytest
from pydantic import TypeAdapter

from engines.chance import Chance
from engines.lelu import events
from engines.lelu.engine import legal
from engines.lelu.pieces import Code
from engines.lelu.squares import SIDES, SQUARES, Direction
from engines.lelu.state import Phase, State
from engines.lelu.steps import Illegal, Step
from tests.engines.lelu.duel import ENGINE

SAVED = TypeAdapter(State)


def random_game(seed):
    """Each kind of step is as likely as another, so that rare skills are met."""
    rng, state = Random(seed), State()
    while state.to_move:
        kinds = {}
        for move in legal(state):
            kinds.setdefault("move" if "-" in move else move.split()[0], []).append(move)
        kind = "move" if "move" in kinds and rng.random() < 0.6 else rng.choice(list(kinds))
        outcome = ENGINE.apply(state, Step(move=rng.choice(kinds[kind])), Chance(rng))
        yield state, *outcome
        state = outcome.state


def army(state):
    pieces = [*state.pieces.values(), *(captive.piece for captive in state.captives)]
    off = Counter({(side, Code.P): state.pawns_off[side] for side in SIDES})
    return Counter((piece.side, piece.code) for piece in pieces) + off


def near_miss(move, rng):
    words = move.replace("-", " - ").split()
    index = rng.randrange(len(words))
    for kind in (SQUARES, list(Code), list(Direction), ["mimic", "zone", "judge"]):
        if words[index] in kind:
            words[index] = rng.choice(kind)
    return " ".join(words).replace(" - ", "-")


def accepts(state, move):
    try:
        ENGINE.apply(state, Step(move=move), Chance(Random(0)))
    except Illegal:
        return False
    return True


@pytest.mark.parametrize("seed", range(12))
def test_no_piece_is_lost_or_doubled_and_saving_changes_nothing(seed):
    for before, state, _ in random_game(seed):
        assert before.phase is not Phase.PLAY or army(state) == army(before)
        assert len({*state.walls, *state.pieces}) == len(state.walls) + len(state.pieces)
        assert legal(state) != ["stop"]
        assert SAVED.validate_json(SAVED.dump_json(state)) == state


@pytest.mark.parametrize("seed", range(12, 20))
def test_listed_steps_are_accepted_and_no_others(seed):
    rng = Random(seed)
    for index, (state, _, _) in enumerate(random_game(seed)):
        listed, saved = legal(state), SAVED.dump_json(state)
        assert len(set(listed)) == len(listed)
        tried = listed if index % 25 == 0 else []
        for move in [*tried, *(near_miss(rng.choice(listed), rng) for _ in range(3)), "pass"]:
            assert accepts(state, move) == (move in listed)
        assert SAVED.dump_json(state) == saved


@pytest.mark.parametrize("seed", range(20, 28))
def test_the_events_account_for_every_change_of_square(seed):
    for before, state, told in random_game(seed):
        if before.phase is not Phase.PLAY:
            continue
        board = Counter((square, piece.code) for square, piece in before.pieces.items())
        for event in told:
            if isinstance(event, events.Moved | events.Displaced):
                board[event.origin, event.piece.code] -= 1
                board[event.target, event.piece.code] += 1
            elif isinstance(event, events.Captured | events.Revived):
                board[event.square, event.piece.code] += isinstance(event, events.Revived) or -1
        assert board == Counter((square, piece.code) for square, piece in state.pieces.items())
