"""Slips and damage around `backup` and `restore`."""

import asyncio
from pathlib import Path

import pytest

from bot.cli import upkeep
from bot.config import load
from storage import backups, folder
from tests.support.process import free_port

FILE = Path("config.toml")
DATABASE = Path("data", folder.DATABASE_NAME)


@pytest.fixture
def stored(cli):
    async def create():
        async with folder.serving(DATABASE.parent):
            pass

    FILE.write_text(f'language = "en"\n[qq]\naccess_token = "x"\nport = {free_port()}\n')
    asyncio.run(create())


def damage(file):
    whole = file.read_bytes()
    file.write_bytes(whole[:8192].ljust(len(whole), b"\1"))


def complaint(result):
    assert result.exit_code == 2
    [line] = result.stderr.splitlines()
    return line


@pytest.mark.parametrize("command", ["check", "run", "export", "backup"])
def test_a_damaged_database_is_named_with_the_way_out(cli, stored, command):
    damage(DATABASE)
    line = complaint(cli(command))
    assert line.startswith(f"{DATABASE} is damaged")
    assert "nekobako restore" in line


def test_a_damaged_backup_is_not_blamed_on_the_database(cli, stored):
    cli("backup", "copy")
    damage(Path("copy"))
    assert complaint(cli("restore", "copy")).startswith("copy is damaged")


@pytest.mark.parametrize("words", [["backup"], ["restore", "nothing"]])
def test_with_nothing_to_copy_no_folder_is_made(cli, words):
    FILE.touch()
    complaint(cli(*words))
    assert [*Path().iterdir()] == [FILE]


def test_the_database_is_not_a_backup_of_itself(cli, stored):
    assert "own database" in complaint(cli("restore", DATABASE.absolute()))
    assert not (DATABASE.parent / backups.RESTORED).exists()


def test_a_last_slash_means_a_folder_whose_newest_backup_restore_points_out(cli, stored):
    assert cli("backup", "shelf/").exit_code == 0
    [made] = Path("shelf").iterdir()
    Path("shelf", backups.name_for(0, "scheduled")).touch()
    assert complaint(cli("restore", "shelf")).endswith(str(made))


@pytest.mark.breaks_something
async def test_a_failed_scheduled_backup_is_logged_in_words(stored, caplog):
    FILE.write_text("[backup]\nevery_hours = 1\n")  # noqa: ASYNC240
    damage(DATABASE)
    keeping = asyncio.create_task(upkeep.keep_backups(load(FILE, platforms=False)))
    while not caplog.text:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    keeping.cancel()
    assert f"{DATABASE} is damaged" in caplog.text
