"""The records in tests/cases/lelu."""

import json
from pathlib import Path
from random import Random

import pytest

from engines.lelu.engine import LeluEngine
from engines.records import replay

CASES = sorted((Path(__file__).parents[2] / "cases" / "lelu").glob("*.json"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_a_record_ends_as_it_expects(case):
    text = case.read_text(encoding="utf-8")
    expected = json.loads(text)["expect"]
    summary = replay(text, {"lelu": LeluEngine()}, Random(0)).summary()
    assert {key: summary[key] for key in expected} == expected
