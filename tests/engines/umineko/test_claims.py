"""The claim step, and what the table remembers."""

import json
from dataclasses import replace

import pytest
from pydantic import TypeAdapter, ValidationError

from engines.events import Party
from engines.umineko.board import Role, Side
from engines.umineko.events import Claimed
from engines.umineko.state import Ballot, Claim, State
from engines.umineko.steps import Step
from tests.engines.umineko.table import at


def test_a_lie_is_heard_by_the_table_and_changes_nothing_else():
    table = at("day 1")
    before = table.state
    table.play("1 claim detective", "1 claim killer 5")
    assert table.events == [Claimed(Party.TABLE, Claim(1, 1, "killer", 5))]
    assert table.view(10).table.history.claims == (Claim(1, 1, "detective"), table.events[0].claim)
    assert replace(table.state, claims=()) == before


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("10 claim civilian", "giver_dead"),
        ("5 claim killer 5", "target_self"),
        ("5 claim killer 19", "no_such_seat"),
        ("5 claim killer 1 2", "target_count"),
        ("5 claim witch 18", "claim_not_a_result"),
        ("5 claim killer 10", "claim_repeated"),
    ],
)
def test_a_claim_is_refused(line, reason):
    assert at("day 1").play("remove 10", "5 claim killer 10").refusal(line) == reason


def test_a_seat_has_six_claims_a_day_with_its_runoff_and_none_by_night():
    table = at("day 1").play(*(f"5 claim killer {seat}" for seat in range(10, 15)))
    table.resolve("1 vote 2", "2 vote 1").play("5 claim detective", "6 claim detective")
    assert table.refusal("5 claim doctor") == "claims_used_up"
    assert table.resolve().refusal("5 claim doctor") == "claim_by_night"
    assert table.resolve().play("5 claim doctor").event(Claimed).claim == Claim(2, 5, "doctor")


@pytest.mark.parametrize("step", [{"do": "claim"}, {"do": "withdraw", "skill": "claim"}])
def test_a_claim_needs_a_role_and_cannot_be_withdrawn(step):
    with pytest.raises(ValidationError, match="step_needs"):
        Step.model_validate_json(json.dumps({"seat": 1, **step}))


def test_the_table_remembers_ballots_and_when_each_died_but_not_how():
    table = at("day 1").resolve("1 vote 10", "2 vote 11").resolve("3 vote 10", "4 vote")
    history = table.resolve("1 knife 5").view(12).table.history
    assert history.ballots == (Ballot(1, {1: 10, 2: 11}), Ballot(1, {3: 10, 4: None}))
    assert history.graves == ((10, 1, False, None), (5, 2, True, None))


def test_a_state_stored_without_claims_and_ballots_loads():
    saved, state = TypeAdapter(State), at("day 1").state
    assert saved.validate_json(saved.dump_json(state, exclude={"claims", "ballots"})) == state


def test_the_witchs_side_is_not_remembered_as_her_role():
    for reveal, shown in (("side", Side.WITCH), ("role", Role.WITCH)):
        table = at("day 1", reveal=reveal).play("remove 18").view(1).table
        assert table.dead[0].shown is table.history.graves[0].shown is shown
