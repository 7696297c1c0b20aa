"""What a LeLu record may hold."""

import json
from random import Random

import pytest

from engines.chance import BadPin, Chance
from engines.records import BadRecord, replay
from tests.engines.lelu.duel import ENGINE

PRAYING = {"pieces": {"A1": "1PR", "D4": "1P", "E4": "2P"}, "to_move": 2}


def read(setup, *steps):
    text = json.dumps({"format": 1, "game": "lelu", "setup": setup, "steps": steps})
    return replay(text, {"lelu": ENGINE}, Random(0))


def fault(setup, *steps):
    with pytest.raises(BadRecord) as caught:
        read(setup, *steps)
    return caught.value.fault["type"]


@pytest.mark.parametrize(
    ("setup", "kind"),
    [
        ({"pieces": {"I1": "1P"}}, "lelu_no_such_square"),
        ({"pieces": {"A1": "3P"}}, "lelu_no_such_piece"),
        ({"pieces": {"A1": "1CC", "H1": "2CC"}}, "lelu_elite_repeated"),
        ({"pieces": {"A1": "1CC"}, "counters": {"A1": 1}}, "lelu_counter_misplaced"),
        ({"pieces": {"A1": "1NB"}, "counters": {"A2": 1}}, "lelu_counter_misplaced"),
        ({"pieces": {"A1": "1NB"}, "counters": {"A1": 5}}, "lelu_too_much_agility"),
        ({"pieces": {"A1": "1JG"}, "counters": {"A1": -1}}, "greater_than_equal"),
        ({"pieces": {}, "to_move": True}, "int_type"),
        ({"to_move": 2}, "lelu_needs_pieces"),
    ],
)
def test_an_impossible_position_is_an_error(setup, kind):
    assert fault(setup) == kind


@pytest.mark.parametrize(
    ("step", "kind"),
    [
        ({}, "lelu_step_move_or_end"),
        ({"move": "pass", "end": "draw"}, "lelu_step_move_or_end"),
        ({"end": "resign"}, "lelu_step_needs_side"),
        ({"end": "draw", "side": 1}, "lelu_step_has_side"),
        ({"end": "resign", "side": 3}, "less_than_equal"),
        ({"move": 4}, "string_type"),
        ({"move": "pass", "draws": {"prayer": 1}}, "bool_type"),
    ],
)
def test_a_malformed_step_is_an_error(step, kind):
    assert fault({}, step) == kind


def test_a_pin_matters_only_where_a_prayer_is_drawn():
    capture = {"move": "E4-D4", "draws": {"prayer": True}}
    assert read(PRAYING, capture).summary()["refused"] == []
    assert fault(PRAYING, capture, {"move": "pray A1 P A3", "draws": {"prayer": None}}) == "bad_pin"


def test_a_coin_is_fair_and_falls_the_same_way_after_an_undo():
    rng, heads = Random(1), 0
    for _ in range(2000):
        first = Chance(rng)
        fell = first.coin("prayer")
        assert first.drawn["prayer"] is fell is Chance(rng, earlier=first.draws).coin("prayer")
        heads += fell
    assert heads == pytest.approx(1000, abs=80)


def test_a_coin_cannot_be_pinned_to_a_number():
    with pytest.raises(BadPin):
        Chance(Random(0), {"prayer": 1}).coin("prayer")
