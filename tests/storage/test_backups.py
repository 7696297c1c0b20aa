import os
import sqlite3
from contextlib import closing

import pytest

from storage import backups
from storage.folder import DATABASE_NAME, FolderError, Trouble
from tests.support.chat import NOON, Bot

HOUR = 3600


@pytest.fixture
async def data(tmp_path):
    """A folder with a game in which the knife is on 12, and beside it a backup from before."""
    async with Bot(tmp_path / "data") as bot:
        table = await bot.table().deal()
        await table.dm(1, "刀 5")
        backups.back_up(bot.data_dir, tmp_path / "copy")
        await table.dm(1, "刀 12")
    return bot.data_dir


async def test_a_backup_takes_the_place_of_a_ruined_database_which_is_kept(data, tmp_path):
    (data / DATABASE_NAME).write_bytes(b"ruined")
    aside = backups.restore(data, tmp_path / "copy", NOON)
    assert (aside / DATABASE_NAME).read_bytes() == b"ruined"
    async with Bot(data) as bot:
        assert "昨夜死亡：5号" in await bot.table().advance()


def newer(file):
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA user_version = 999")


@pytest.mark.parametrize(
    "spoil",
    [
        lambda file: file.unlink(),
        lambda file: file.write_bytes(b""),
        lambda file: file.write_text("not a database at all, though long enough to be one" * 9),
        lambda file: file.write_bytes(file.read_bytes()[:20_000]),
        lambda file: file.write_bytes(file.read_bytes()[:8192].ljust(file.stat().st_size, b"\1")),
        newer,
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(data, tmp_path, spoil):
    before = {file.name: file.read_bytes() for file in data.iterdir()}
    spoil(tmp_path / "copy")
    with pytest.raises(FolderError):
        backups.restore(data, tmp_path / "copy", NOON)
    assert {file.name: file.read_bytes() for file in data.iterdir()} == before


def test_a_backup_is_private_and_overwrites_nothing(data, tmp_path):
    assert (tmp_path / "copy").stat().st_mode & 0o077 == 0
    with pytest.raises(FolderError) as refusal:
        backups.back_up(data, data / DATABASE_NAME)
    assert refusal.value.trouble is Trouble.TAKEN


def test_the_schedule_keeps_the_newest_and_whatever_it_did_not_make(data, tmp_path):
    shelf = tmp_path / "shelf"
    backups.back_up(data, shelf / backups.name_for(NOON - 99 * HOUR))
    (shelf / f"{backups.name_for(0, 'scheduled')}.partial").write_text("cut short by a kill")
    for hour in range(8):
        backups.keep_up(data, shelf, NOON + hour * HOUR, every=2 * HOUR, keep=2)
    scheduled = {backups.name_for(NOON + hour * HOUR, "scheduled") for hour in (4, 6)}
    assert {file.name for file in shelf.iterdir()} == {
        backups.name_for(NOON - 99 * HOUR),
        *scheduled,
    }


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid(), reason="only root can give files")
def test_what_sudo_makes_in_the_data_folder_is_the_services(data, tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    os.chown(home, 4321, 4321)
    for _ in range(2):  # onto a new machine, then over a database
        backups.restore(home / "data", tmp_path / "copy", NOON)
    backups.back_up(home / "data", home / "data" / "backups" / "copy")
    owners = {file.stat().st_uid for file in home.rglob("*")}
    assert owners == {4321}
    backups.back_up(data, home / "private")
    assert (home / "private").stat().st_uid == 0
