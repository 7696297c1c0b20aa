"""Digests of recent inputs, so that a repeated one is not carried out twice."""

from storage.database import Database, Write


def add(digest: bytes, at: float) -> Write:
    return Write("REPLACE INTO inputs VALUES (?, ?)", (at, digest))


def forget_before(at: float) -> Write:
    return Write("DELETE FROM inputs WHERE at < ?", (at,))


async def load(database: Database) -> dict[bytes, float]:
    """Oldest first."""
    return dict(await database.read("SELECT digest, at FROM inputs ORDER BY at"))


def try_for_room() -> list[Write]:
    """Changes nothing, and fails unless there is room for far more than any one input."""
    return [
        Write("INSERT INTO inputs VALUES (-1, zeroblob(262144))", ()),
        Write("DELETE FROM inputs WHERE at = -1", ()),
    ]
