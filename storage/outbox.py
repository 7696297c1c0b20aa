"""Messages that have been committed and not yet delivered."""

from typing import NamedTuple

from storage.database import Database, Write


class Letter(NamedTuple):
    id: int
    recipient: str
    kind: str
    text: str
    expires_at: float
    topic: str | None = None  # a newer letter on the same topic replaces it
    table_id: int | None = None
    phase: int | None = None  # which of its table's phases it belongs to
    doubts: int = 0  # how many sends ended with no telling whether it arrived
    extras: str | None = None  # JSON


_COLUMNS = ", ".join(Letter._fields)


def add(letter: Letter) -> Write:
    return Write(f"INSERT INTO outbox ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", letter)


def remove(letter: Letter) -> Write:
    return Write("DELETE FROM outbox WHERE id = ?", (letter.id,))


def remove_expired(now: float) -> Write:
    return Write("DELETE FROM outbox WHERE expires_at <= ?", (now,))


def doubt(letter: Letter) -> Write:
    return Write("UPDATE outbox SET doubts = doubts + 1 WHERE id = ?", (letter.id,))


def retract(recipient: str, topic: str) -> Write:
    return Write("DELETE FROM outbox WHERE recipient = ? AND topic = ?", (recipient, topic))


async def load(database: Database) -> list[Letter]:
    rows = await database.read(f"SELECT {_COLUMNS} FROM outbox ORDER BY id")
    return [Letter(*row) for row in rows]


async def waiting_at(database: Database, table_id: int) -> list[tuple[str, int]]:
    """How many of a table's letters each recipient has yet to get."""
    query = "SELECT recipient, count(*) FROM outbox WHERE table_id = ? GROUP BY recipient"
    return await database.read(query, table_id)
