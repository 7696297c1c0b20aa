"""Each reason for a refusal, with the square that it points at."""

import pytest

from engines.lelu.steps import Why
from tests.engines.lelu.duel import SIX_BANS, Duel

PICKED = f"{SIX_BANS}, pick CC A3, pick PK H3"
FALLEN = "A1:1PR A3:1P D4:1CC E4:2P"
DUE = "A1-A2, E4-D4, A2-A1, D4-D5"
CANNON = "A1:1LC B1:1P E1:2P E3:2P E6:2P"
GUARDED = "A1:1P D1:1CC C4:1JG:4 D4:2P H8:2DF"
WALLED = "B2:1SS B5:1CC F5:2P"

# The position, the steps so far, the step refused, and then why, where and how many.
REFUSALS = [
    ("G3:1P", "G3-H3, pass, H3-H4, pass, H4-H5", "pass", Why.GAME_OVER, None, None),
    (None, "", "pick CC A3", Why.MUST_BAN, None, None),
    (None, "", "ban P", Why.NOT_AN_ELITE, None, None),
    (None, "ban CC", "ban CC", Why.ALREADY_BANNED, None, None),
    (None, PICKED, "ban NB", Why.MUST_PICK, None, None),
    (None, PICKED, "pick DF A4", Why.ALREADY_BANNED, None, None),
    (None, PICKED, "pick PK A4", Why.ALREADY_PICKED, None, None),
    (None, PICKED, "pick NB H4", Why.NOT_YOUR_BASE, "H4", None),
    (None, PICKED, "pick NB A3", Why.OCCUPIED, "A3", None),
    ("A1:1P", "", "ban CC", Why.DRAFT_OVER, None, None),
    ("A1:1P", "", "pass", Why.CANNOT_PASS, None, None),
    ("A1:1P", "", "stop", Why.NOTHING_TO_STOP, None, None),
    (FALLEN, "", "revive CC A4", Why.NOT_CAPTURED, None, None),
    (FALLEN, "", "pray A1 P A4", Why.NOT_CAPTURED, None, None),
    (FALLEN, "A1-A2, E4-D4", "revive CC A4", Why.STILL_WAITING, None, 1),
    (FALLEN, "A1-A2, E4-D4", "pray A2 CC B4", Why.NOT_YOUR_BASE, "B4", None),
    (FALLEN, DUE, "A1-A2", Why.MUST_REVIVE, None, None),
    (FALLEN, DUE, "revive P A4", Why.NOT_AN_ELITE, None, None),
    (FALLEN, DUE, "revive CC A3", Why.OCCUPIED, "A3", None),
    ("A1:1P", "", "A2-A3", Why.EMPTY_SQUARE, "A2", None),
    ("A1:1P H1:2P", "", "H1-G1", Why.NOT_YOUR_PIECE, "H1", None),
    ("B1:1P", "", "B1-A1", Why.NOT_ITS_MOVE, "B1", None),
    ("B1:1QG", "", "B1-B1", Why.NOT_ITS_MOVE, "B1", None),
    ("B1:1P", "", "B1-D1", Why.ONLY_TO_CAPTURE, "B1", None),
    ("B1:1RP", "", "B1-D3", Why.ONLY_TO_CAPTURE, "B1", None),
    ("A1:1CH:1", "", "A1-D1", Why.OUT_OF_RANGE, "A1", 2),
    ("A1:1PK B3:1P", "", "A1-B3", Why.OWN_PIECE, "B3", None),
    ("A1:1CC C1:2P", "", "A1-D1", Why.PIECE_IN_THE_WAY, "C1", None),
    (CANNON, "", "A1-C1", Why.PIECE_IN_THE_WAY, "B1", None),
    ("A1:1LC C1:2P", "", "A1-C1", Why.NEEDS_ONE_SCREEN, "A1", 0),
    ("A1:1LC B1:1P C1:2P D1:2P", "", "A1-D1", Why.NEEDS_ONE_SCREEN, "A1", 2),
    (WALLED, "wall B2 C2 right, F5-F6", "B5-D5", Why.WALL_IN_THE_WAY, "C5", None),
    (GUARDED, "A1-A2, zone H8 D4", "D1-D4", Why.PROTECTED, "D4", None),
    (GUARDED, "A1-A2, zone H8 D4", "judge C4 D4", Why.PROTECTED, "D4", None),
    (CANNON, "A1-E1", "B1-C1", Why.CONTINUE_OR_STOP, "E1", None),
    (CANNON, "A1-E1", "E1-E3", Why.NEEDS_ONE_SCREEN, "E1", 0),
    ("A1:1JG:8 G1:2P G2:2P", "judge A1 G1", "A1-A2", Why.CONTINUE_OR_STOP, "A1", None),
    ("A1:1JG:8 G1:2P G2:2P", "judge A1 G1", "judge A1 G1", Why.EMPTY_SQUARE, "G1", None),
    ("A1:1RP B1:2P C1:2P", "A1-B1", "stop", Why.MUST_REAP, "B1", None),
    ("A1:1RP B1:2P C1:2P", "A1-B1", "B1-B2", Why.MUST_REAP, "B1", None),
    ("A1:1RP B1:2CC C1:2P H1:2P", "A1-B1", "B1-H1", Why.PIECE_IN_THE_WAY, "C1", None),
    ("A1:1CC", "", "zone A1 D4", Why.LACKS_SKILL, "A1", None),
    ("A1:1CC B2:1P", "", "mimic A1 B2", Why.LACKS_SKILL, "A1", None),
    ("A1:1NB:4", "", "mimic A1 A1", Why.TARGET_SELF, "A1", None),
    ("A1:1NB:3 H1:2P", "", "mimic A1 H1", Why.LOW_AGILITY, "A1", 3),
    ("A1:1JG:3 H1:2P", "", "judge A1 H1", Why.LOW_JUDGEMENT, "A1", 3),
    ("A1:1CC B2:1P C3:2P", "", "swap A1 B2 A1", Why.SWAP_NEEDS_ALLY, "B2", None),
    ("A1:1CC B1:1P C1:1P D1:2P", "", "swap A1 C1 A1", Why.PIECE_IN_THE_WAY, "B1", None),
    ("A1:1CC C1:1P", "", "swap A1 C1 A1", Why.SWAP_NEEDS_ENEMY, "C1", None),
    ("A1:1CC C1:1P E1:2P", "", "swap A1 C1 D1", Why.SWAP_LANDING, "D1", None),
    ("A1:1DF", "zone A1 D4, pass", "zone A1 D4", Why.ZONE_UNMOVED, "D4", None),
    (WALLED, "wall B2 C2 right, F5-F6", "wall B2 B1 up", Why.WALL_STANDING, "B2", None),
    (WALLED, "", "wall B2 D2 up", Why.WALL_NOT_ADJACENT, "D2", None),
    (WALLED, "", "wall B2 A3 up", Why.WALL_ON_BASE, "A3", None),
    (WALLED, "", "wall B2 C1 right", Why.WALL_TOO_LONG, "C1", None),
    ("B2:1SS C2:2P", "", "wall B2 C2 up", Why.OCCUPIED, "C2", None),
    ("A1:1WM H1:2P", "", "wind A1 up", Why.WIND_MOVES_NOTHING, "A1", None),
    *(
        ("A1:1WM B1:2P", "", text, Why.MALFORMED, None, None)
        for text in ("", "a1-a2", "A1-A9", "A1-A2 ", "move A1 A2", "wind A1", "wind  A1 up")
    ),
]


@pytest.mark.parametrize(("position", "before", "move", "why", "square", "count"), REFUSALS)
def test_a_refusal_says_why_and_where(position, before, move, why, square, count):
    refusal = Duel(position).play(before).refusal(move)
    assert (refusal.why, refusal.square, refusal.count) == (why, square, count)


def test_every_reason_is_tried():
    assert {row[3] for row in REFUSALS} == set(Why)
