"""A computer player acts alike in games that differ only in what its seat cannot know."""

from random import Random

import pytest

from engines.umineko import computer
from engines.umineko.board import Role
from engines.umineko.views import seat_view
from tests.engines.umineko.random_games import games
from tests.engines.umineko.table import USUAL_BOARD, Table

# A seat, its last role, and two seats whose roles it never learns, which the twin game exchanges.
TWINS = [
    (1, Role.KILLER, 8, 15),
    (17, Role.ACCOMPLICE, 8, 15),
    (5, Role.DETECTIVE, 4, 15),
    (9, Role.DOCTOR, 4, 8),
    (16, Role.HUNTER, 4, 8),
    (13, Role.CIVILIAN, 4, 8),
    (18, Role.WITCH, 4, 8),
    (14, Role.WITCH, 4, 8),
]
# What is played in each phase. The exchanged seats speak and vote, so they have to be weighed.
SCRIPT = [
    ["18 sacrifice 1 5 10 11 12 13", "1 knife 17", "5 check 2"],
    ["6 claim killer 2", "4 claim killer 13", "8 vote 2", "15 vote 2", "4 vote 13"],
    ["18 lovers 12 7", "1 knife 6", "5 check 11"],
    ["8 claim civilian 11", "15 claim doctor", "4 vote 10", "8 vote 4"],
    ["4 vote 10", "15 vote 10", "8 vote 4"],
    ["1 knife 11", "5 check 3"],
    ["4 claim killer 8", "15 vote 3"],
    [],
]


def conduct(view, seed):
    rng = Random(seed)
    proposals = computer.proposals(view, rng)
    return (
        computer.claims(view, rng),
        computer.choose(view, rng),
        computer.remark(view, rng),
        proposals,
        [computer.remark_on(view, proposal) for proposal in proposals],
    )


@pytest.mark.parametrize(("seat", "role", "one", "other"), TWINS)
def test_its_choices_claims_and_remarks_ignore_what_its_seat_cannot_know(seat, role, one, other):
    letters = list(USUAL_BOARD)
    letters[one - 1], letters[other - 1] = letters[other - 1], letters[one - 1]
    game, twin = Table(), Table("".join(letters))
    seen = set()
    for lines in SCRIPT:
        if twin.phase == "night 2" and role is not Role.DOCTOR:
            twin.play("9 heal 15")  # a secret order, too
        for line in (*lines, None):
            for seed in range(4):
                acts = conduct(game.view(seat), seed)
                assert acts == conduct(twin.view(seat), seed), (game.phase, line, seed)
                seen.add(repr(acts))
            for table in (game, twin):
                table.play(line) if line else table.resolve(hunter=16, witch=14)
    assert game.state.roles != twin.state.roles
    assert (game.phase, game.state.role(seat)) == ("day 4", role)
    assert len(seen) > 10


def test_a_public_remark_is_the_same_whatever_the_speakers_role():
    kinds = set()
    for game in games("xxxix")[::4]:
        for move in game.accepted[::3]:
            state, seat = move.after, move.step.seat or 1
            turned = state.but(
                dealt=(*state.dealt[7:], *state.dealt[:7]),
                roles=(*state.roles[7:], *state.roles[:7]),
            )
            said = computer.remark(seat_view(state, seat), Random(move.place))
            assert said == computer.remark(seat_view(turned, seat), Random(move.place)), move.place
            kinds.add(said and said.says)
    assert kinds == {None, *computer.Says}
