"""Files past the stated limits get one short line."""

import json
from importlib import import_module
from pathlib import Path

import pytest

from bot import toml_file

DUEL = {"format": 1, "game": "lelu", "setup": {}, "steps": []}


def complaint(result):
    assert result.exit_code == 2
    [line] = result.stderr.splitlines()
    assert len(line) < 400
    return line


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("#" * (toml_file.LARGEST + 1), "larger than"),
        ("a." * 5000 + "a = 1", "nested"),
        ("a = " + "[" * 5000, "nested"),
        (f"[{'a' * 2000}]\n" * 2, "not valid TOML"),
        (f'timezone = "{"a/" * 400}b"', "must be a time zone"),
        ('timezone = "Asia"', "must be a time zone"),
    ],
    ids=["size", "dotted key", "arrays", "long name", "long zone", "folder of zones"],
)
def test_a_configuration_past_a_limit(cli, text, expected):
    Path("config.toml").write_text(text)
    assert expected in complaint(cli("check", "-l", "en"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (json.dumps(DUEL | {"steps": [{"move": "pass"}] * 300_000}), "larger than"),
        (json.dumps(DUEL)[:-1] + ', "x": ' + "[" * 5000 + "]" * 5000 + "}", "recursion limit"),
    ],
    ids=["size", "nesting"],
)
def test_a_record_past_a_limit(cli, text, expected):
    Path("game.json").write_text(text)
    assert expected in complaint(cli("replay", "-l", "en", "game.json"))


def test_a_file_of_records_past_its_limit(cli, monkeypatch):
    monkeypatch.setattr(import_module("bot.cli.replay"), "LARGEST_FILE", 1024)
    Path("games.jsonl").write_text(f"{json.dumps(DUEL)}\n" * 100)
    assert "larger than 1 KiB" in complaint(cli("replay", "-l", "en", "games.jsonl"))


def test_a_refused_step_is_retold_on_one_short_line(cli):
    Path("game.json").write_text(json.dumps(DUEL | {"steps": [{"move": "ban\n" + "Z" * 5000}]}))
    [line] = [line for line in cli("replay", "game.json").stdout.splitlines() if "ZZ" in line]
    assert "ban ZZ" in line
    assert len(line) < 200


@pytest.mark.parametrize(
    "record",
    [
        DUEL
        | {
            "setup": {"pieces": {"A4": "1JG", "G1": "2P", "G2": "2P"}, "counters": {"A4": 10**99}},
            "steps": [{"move": "judge A4 G1"}],
        },
        {
            "format": 1,
            "game": "umineko",
            "setup": {"roles": ["killer", "detective", "witch"], "options": {"sacrifices": 1}},
            "steps": [{"seat": 3, "do": "sacrifice", "targets": [1] * 1000}],
        },
    ],
    ids=["a huge number", "a long list"],
)
def test_an_outlandish_record_is_still_retold(cli, record):
    Path("game.json").write_text(json.dumps(record))
    result = cli("replay", "game.json")
    assert result.exit_code == 0
    assert len(result.stdout.splitlines()) > 2
