"""Copies of the database, made while it is served, and the way back. All of it blocks."""

import os
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from storage import folder
from storage.folder import DATABASE_NAME, FolderError, Trouble

RESTORED = "restored"  # a file in the data folder, until the players have been told

_SCHEDULED = "scheduled"


def name_for(moment: float, kind: str = "nekobako") -> str:
    return f"{kind}-{datetime.fromtimestamp(moment, UTC):%Y%m%dT%H%M%SZ}.sqlite3"


def back_up(data_dir: Path, target: Path) -> None:
    """The target appears whole or not at all, and never in place of another file."""
    source = data_dir / DATABASE_NAME
    _require_file(source)
    with folder.explained(target):
        if target.exists():
            raise FolderError(Trouble.TAKEN, target)
        is_inside = target.resolve().is_relative_to(data_dir.resolve())
        if is_inside:
            folder.make_for_owner(target.parent)
        else:
            target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        _checked_copy(source, target).replace(target)
    if is_inside:
        folder.hand_over(target)


def newest(shelf: Path) -> Path | None:
    """Of the backups there that `name_for` named."""
    made = shelf.glob("*-????????T??????Z.sqlite3")
    return max(made, key=lambda file: file.name.rpartition("-")[2], default=None)


def restore(data_dir: Path, backup: Path, now: float) -> Path | None:
    """Returns the folder to which the database that it replaces was moved."""
    database = data_dir / DATABASE_NAME
    _require_file(backup)
    with folder.explained(data_dir):
        if database.exists() and database.samefile(backup):
            raise FolderError(Trouble.LIVE, backup)
        folder.make_for_owner(data_dir)
    with folder.locked(data_dir):
        copy = _checked_copy(backup, database)
        folder.hand_over(copy)
        aside = data_dir / Path(name_for(now, "replaced")).stem
        with folder.explained(data_dir):
            # Moved as they are, since they may be too damaged to copy.
            replaced = [data_dir / f"{DATABASE_NAME}{end}" for end in ("", "-wal", "-shm")]
            for file in filter(Path.exists, replaced):
                folder.make_for_owner(aside)
                if (aside / file.name).exists():
                    raise FolderError(Trouble.TAKEN, aside)
                file.rename(aside / file.name)
            (data_dir / RESTORED).touch()
            folder.hand_over(data_dir / RESTORED)
            copy.replace(database)
    return aside if aside.exists() else None


def keep_up(data_dir: Path, shelf: Path, now: float, every: float, keep: int) -> Path | None:
    """The scheduled backup, if one was due. Only older scheduled ones are ever deleted."""
    made = sorted(shelf.glob(f"{_SCHEDULED}-*.sqlite3"))
    since, latest = name_for(now - every, _SCHEDULED), name_for(now, _SCHEDULED)
    if any(since < file.name <= latest for file in made):
        return None
    back_up(data_dir, shelf / latest)
    interrupted = shelf.glob(f"{_SCHEDULED}-*.partial*")
    for file in (*made[: max(0, len(made) + 1 - keep)], *interrupted):
        with folder.explained(file):
            file.unlink()
    return shelf / latest


def _require_file(source: Path) -> None:
    with folder.explained(source):
        if not source.is_file():
            raise FolderError(Trouble.MISSING, source)


def _checked_copy(source: Path, target: Path) -> Path:
    """Beside the target, under another name."""
    copy = target.with_name(f"{target.name}.partial")
    with (
        folder.explained(source),
        closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as original,
    ):
        [(owner,)] = original.execute("PRAGMA application_id")
        [(version,)] = original.execute("PRAGMA user_version")
        folder.require_ours(source, owner, version)
        try:
            with folder.explained(target), folder.damage_explained(source):
                _copy(original, copy)
            with closing(sqlite3.connect(copy)) as made:
                if made.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                    raise FolderError(Trouble.DAMAGED, source)
        except BaseException:
            copy.unlink(missing_ok=True)
            raise
    return copy


def _copy(original: sqlite3.Connection, copy: Path) -> None:
    copy.unlink(missing_ok=True)
    os.close(os.open(copy, os.O_CREAT | os.O_EXCL, 0o600))  # it holds running games' secrets
    with closing(sqlite3.connect(copy)) as made:
        original.backup(made)
        made.execute("PRAGMA journal_mode = DELETE")  # one file, with nothing beside it
