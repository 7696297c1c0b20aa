"""`--help`, `--version`, and where options may stand."""

import re
from pathlib import Path

import pytest
from typer.main import get_command

from bot.cli import app

COMMANDS = get_command(app).commands


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_every_flag_in_both_languages(cli, name):
    chinese, english = cli(name, "--help").stdout, cli(name, "-h", "-l", "en").stdout
    assert chinese.startswith("用法：")
    assert english.startswith("Usage:")
    assert not re.search("[一-鿿]", english)
    flags = [flag for each in COMMANDS[name].params for flag in each.opts if flag[0] == "-"]
    assert all(flag in chinese and flag in english for flag in flags)


def test_the_bare_command_lists_the_others_and_the_way_to_english(cli):
    page = cli().output
    assert all(f"\n  {name} " in page for name in COMMANDS)
    assert "备份数据库" in page
    assert "Copy the database" in cli(*page.split()[-3:]).stdout


def test_help_follows_the_flag_then_the_environment_then_the_file(cli, monkeypatch):
    Path("config.toml").write_text("not TOML")
    Path("other.toml").write_text('language = "en"')
    assert cli("run", "--help").stdout.startswith("用法")
    assert cli("run", "--help", "--config=other.toml").stdout.startswith("Usage")
    monkeypatch.setenv("NEKOBAKO_LANGUAGE", "zh-cn")
    assert cli("run", "--help", "-c", "other.toml").stdout.startswith("用法")
    assert cli("-lEN", "--help").stdout.startswith("Usage")


@pytest.mark.parametrize(
    "line", ["restore -h", "simulate --games x -h", "-h replay", "check -l fr -h", "-l fr -h"]
)
def test_help_is_shown_whatever_else_is_missing_or_wrong(cli, line):
    result = cli(*line.split())
    assert (result.exit_code, result.stdout[:2]) == (0, "用法")


def test_options_may_come_before_the_command(cli):
    assert cli("-l", "en", "-c", "backup", "init").stdout.startswith("Wrote backup.")
    assert cli("chek", "init").exit_code == 2


def test_the_version(cli):
    assert re.fullmatch(r"nekobako \d\S+\n", cli("--version").stdout)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("play --seed x", "--seed 的值不对，应当是一个整数。"),
        ("simulate --games 0", "--games 的值不对，应当是从 1 到 1000000 的整数。"),
        ("check -l fr", "--language 的值不对，应当是「zh-CN」或「en」。"),
        ("check a b", "有多余或放错位置的参数：a b"),
        ("play --all-seats=3", "--all-seats 不带值，单独写就可以。"),
        ("simulate --workers 0 -l en", "--workers has a wrong value. It takes a whole number"),
    ],
)
def test_a_misused_option_is_explained_in_one_language(cli, line, said):
    result = cli(*line.split())
    assert result.exit_code == 2
    assert result.stderr.startswith(said)
