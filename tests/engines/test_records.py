"""Reading a record: what is an error, what is a refusal, and what is ignored."""

import json
from random import Random

import pytest

from engines.records import BadRecord, replay
from engines.umineko.engine import UminekoEngine

ROLES = ["killer", "detective", "doctor", "civilian", "civilian", "civilian", "civilian", "witch"]
ADVANCE = {"do": "advance"}
SACRIFICE = {"seat": 8, "do": "sacrifice", "targets": [1, 2]}


def setup(roles=ROLES, **options):
    return {"roles": roles, "options": {"sacrifices": 2, **options}}


def record(*steps, **keys):
    return {"format": 1, "game": "umineko", "setup": setup(), "steps": steps, **keys}


def knife(*targets, seat=1):
    return {"seat": seat, "do": "knife", "targets": targets}


def advance(**draws):
    return {"do": "advance", "draws": draws}


def read(written, seed=0):
    text = written if isinstance(written, str) else json.dumps(written)
    return replay(text, {"umineko": UminekoEngine()}, Random(seed))


def fault(written):
    with pytest.raises(BadRecord) as caught:
        read(written)
    return caught.value.fault


def test_a_record_without_steps_is_the_deal():
    assert read(record()).summary() == {
        "phase": "night",
        "round": 1,
        "roles": ROLES,
        "alive": [1, 2, 3, 4, 5, 6, 7, 8],
        "sacrifices": [],
        "lovers": [],
        "checks": [],
        "revealed": {},
        "sensed": None,
        "winners": [],
        "refused": [],
    }


def test_a_summary_is_plain_json():
    check = {"seat": 2, "do": "check", "targets": [1]}
    summary = read(record(SACRIFICE, check, *[ADVANCE] * 5)).summary()
    assert json.loads(json.dumps(summary)) == summary


def test_unknown_top_level_keys_are_kept_and_change_nothing():
    annotated = read(record(ADVANCE, names=["Battler"], expect={"phase": "over"}))
    assert annotated.summary() == read(record(ADVANCE)).summary()
    assert annotated.record.model_extra == {"names": ["Battler"], "expect": {"phase": "over"}}


# Malformed files


@pytest.mark.parametrize("text", ["", "{", '{"format": 1,}', "[]", "null"])
def test_text_that_is_no_json_object_is_an_error_of_the_whole_file(text):
    assert fault(text)["loc"] == ()


@pytest.mark.parametrize("key", ["format", "game", "setup", "steps"])
def test_a_missing_key_is_named(key):
    found = fault({name: value for name, value in record().items() if name != key})
    assert (found["type"], found["loc"]) == ("missing", (key,))


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("format", 0),
        ("format", 2),
        ("format", "1"),
        ("format", True),
        ("game", "chess"),
        ("game", ["umineko"]),
        ("setup", []),
        ("steps", {}),
    ],
)
def test_a_wrong_top_level_value_is_named(key, value):
    assert fault(record(**{key: value}))["loc"] == (key,)


@pytest.mark.parametrize(
    ("written", "place"),
    [
        ({}, ("roles",)),
        (setup("killer"), ("roles",)),
        (setup([*ROLES, "butler"]), ("roles", 8)),
        (setup() | {"seats": 8}, ("seats",)),
        (setup(sacrifices=0), ("options", "sacrifices")),
        (setup(sacrifices="2"), ("options", "sacrifices")),
        (setup(check_nights=-1), ("options", "check_nights")),
        (setup(witch_last_night=True), ("options", "witch_last_night")),
        (setup(tie="coin"), ("options", "tie")),
        (setup(reveal="all"), ("options", "reveal")),
        (setup(lovers=3), ("options", "lovers")),
    ],
)
def test_a_mistake_in_the_setup_is_named(written, place):
    assert fault(record(setup=written))["loc"] == ("setup", *place)


@pytest.mark.parametrize(
    ("written", "kind"),
    [
        (setup(ROLES[1:]), "board_needs_killer"),
        (setup(["killer", *ROLES[2:]]), "board_needs_detective"),
        (setup([*ROLES, "doctor"]), "board_one_doctor"),
        (setup(ROLES[:-1]), "board_one_witch"),
        (setup([*ROLES, "witch"]), "board_one_witch"),
        (setup([*ROLES, "hunter"]), "board_role_not_dealt"),
        (setup([*ROLES, "accomplice"]), "board_role_not_dealt"),
        (setup(sacrifices=8), "board_too_many_sacrifices"),
    ],
)
def test_an_impossible_board_is_an_error_that_says_why(written, kind):
    found = fault(record(setup=written))
    assert (found["type"], found["loc"]) == (kind, ("setup",))


@pytest.mark.parametrize(
    ("step", "place"),
    [
        ("advance", ()),
        ({"seat": 1}, ("do",)),
        ({"seat": 1, "do": "poison"}, ("do",)),
        ({"do": "knife", "targets": [4]}, ()),
        (knife(4, seat="1"), ("seat",)),
        (knife(4, seat=True), ("seat",)),
        (knife(4, "5"), ("targets", 1)),
        (knife(4.5), ("targets", 0)),
        ({"seat": 1, "do": "knife", "targets": 4}, ("targets",)),
        ({"seat": 1, "do": "knife", "target": 4}, ("target",)),
        ({"seat": 1, "do": "withdraw"}, ()),
        ({"seat": 1, "do": "withdraw", "skill": "advance"}, ()),
        ({"seat": 1, "do": "withdraw", "skill": "poison"}, ("skill",)),
        ({"do": "advance", "draws": [4]}, ("draws",)),
        (advance(doctor=4), ("draws", "doctor")),
        (advance(hunter="4"), ("draws", "hunter")),
        (advance(hunter=None), ("draws", "hunter")),
        (advance(sacrifices=4), ("draws", "sacrifices")),
        (advance(sacrifices=[True, 2]), ("draws", "sacrifices", 0)),
    ],
)
def test_a_mistake_in_a_step_is_named_with_the_steps_index(step, place):
    assert fault(record(SACRIFICE, step))["loc"] == ("steps", 1, *place)


def test_a_malformed_step_is_an_error_even_after_the_end():
    written = record({"do": "remove", "targets": [1]}, {"do": "dance"})
    assert fault(written)["loc"] == ("steps", 1, "do")


# Draws


def test_pinned_draws_fall_as_written_under_any_seed():
    night_one = advance(sacrifices=[5, 2], accomplice=7, hunter=4)
    written = record(night_one, ADVANCE, ADVANCE, ADVANCE, advance(witch=6))
    for seed in range(5):
        summary = read(written, seed).summary()
        assert summary["sacrifices"] == [2, 5]
        assert summary["roles"][3:7] == ["hunter", "civilian", "witch", "accomplice"]


def test_a_draw_that_is_not_pinned_is_random_over_its_pool():
    written = record(advance(accomplice=4))
    hunters = {read(written, seed).summary()["roles"].index("hunter") + 1 for seed in range(30)}
    assert hunters == {5, 6, 7}


@pytest.mark.parametrize(
    ("pins", "draw", "pool"),
    [
        ({"accomplice": 2}, "accomplice", [4, 5, 6, 7]),
        ({"accomplice": 0}, "accomplice", [4, 5, 6, 7]),
        ({"accomplice": 4, "hunter": 4}, "hunter", [5, 6, 7]),
        ({"sacrifices": [1, 8]}, "sacrifices", [1, 2, 3, 4, 5, 6, 7]),
        ({"sacrifices": [1, 1]}, "sacrifices", [1, 2, 3, 4, 5, 6, 7]),
        ({"sacrifices": [1, 2, 2]}, "sacrifices", [1, 2, 3, 4, 5, 6, 7]),
        ({"sacrifices": [1, 2, 3]}, "sacrifices", [1, 2, 3, 4, 5, 6, 7]),
        ({"sacrifices": []}, "sacrifices", [1, 2, 3, 4, 5, 6, 7]),
    ],
)
def test_a_pin_outside_the_pool_is_an_error_that_names_the_draw_and_the_pool(pins, draw, pool):
    found = fault(record(advance(**pins)))
    assert (found["type"], found["loc"]) == ("bad_pin", ("steps", 0, "draws", draw))
    assert (found["input"], found["ctx"]) == (pins[draw], {"pool": pool})


def test_a_pin_on_an_empty_pool_is_an_error():
    found = fault(record(advance(hunter=3), setup=setup(["killer", "detective", "witch"])))
    assert (found["loc"], found["ctx"]) == (("steps", 0, "draws", "hunter"), {"pool": []})


@pytest.mark.parametrize("pin", [{"sacrifices": [8]}, {"accomplice": 99}, {"witch": 1}])
def test_a_pin_for_a_draw_that_is_not_made_is_ignored(pin):
    pinned = read(record(SACRIFICE, knife(4), advance(**pin)))
    assert pinned.summary() == read(record(SACRIFICE, knife(4), ADVANCE)).summary()


def test_a_pin_binds_only_its_own_step():
    early = read(record(knife(3) | {"draws": {"hunter": 99}}, ADVANCE))
    assert early.summary() == read(record(knife(3), ADVANCE)).summary()


# Refusals


def test_refused_steps_are_listed_and_the_replay_goes_on():
    played = read(record(knife(3), knife(2, seat=4), SACRIFICE, knife(99), ADVANCE))
    summary = played.summary()
    assert summary["refused"] == [1, 3]
    assert (summary["phase"], summary["alive"]) == ("day", [1, 2, 4, 5, 6, 7, 8])


def test_a_refused_turn_keeps_its_reason_and_the_state_before_it():
    accepted, refused = read(record(knife(3), knife(2, seat=4))).turns
    assert accepted.refusal is None
    assert refused.refusal.reason == "not_your_skill"
    assert (refused.state, list(refused.events)) == (accepted.state, [])


@pytest.mark.parametrize(
    "step",
    [
        knife(4, seat=0),
        knife(4, seat=9),
        knife(4, seat=-1),
        knife(-1),
        knife(10**30),
        knife(),
        knife(4, 5),
        {"do": "remove"},
        {"do": "advance", "targets": [4]},
    ],
)
def test_a_seat_off_the_board_or_a_wrong_number_of_targets_is_only_a_refusal(step):
    assert read(record(step)).summary() == read(record()).summary() | {"refused": [0]}


def test_every_step_after_the_end_is_refused():
    game = [knife(2), ADVANCE]
    late = [advance(witch=99), {"seat": 4, "do": "vote"}, {"do": "remove", "targets": [1]}]
    ended = read(record(*game)).summary()
    assert (ended["phase"], ended["winners"]) == ("over", ["black"])
    assert read(record(*game, *late)).summary() == ended | {"refused": [2, 3, 4]}
