"""Pairs of groups, and of accounts, across platforms."""

from storage.database import Database, Write


def add(one: str, other: str) -> Write:
    return Write("INSERT INTO links VALUES (?, ?), (?, ?)", (one, other, other, one))


def remove(one: str, other: str) -> Write:
    return Write("DELETE FROM links WHERE address IN (?, ?)", (one, other))


async def load(database: Database) -> dict[str, str]:
    return dict(await database.read("SELECT address, twin FROM links"))
