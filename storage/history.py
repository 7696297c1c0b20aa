"""What each seat has been told, in the words it was told in."""

from storage.database import Database, Write

EVERYONE = 0


def add(table_id: int, seat: int, text: str, *, is_chat: bool) -> Write:
    return Write(
        "INSERT INTO history (table_id, seat, is_chat, text) VALUES (?, ?, ?, ?)",
        (table_id, seat, is_chat, text),
    )


async def latest(
    database: Database, table_id: int, seat: int, *, is_chat: bool, skip: int, count: int
) -> list[str]:
    """Newest first."""
    rows = await database.read(
        "SELECT text FROM history WHERE table_id = ? AND is_chat = ? AND seat IN (?, ?)"
        " ORDER BY id DESC LIMIT ? OFFSET ?",
        *(table_id, is_chat, EVERYONE, seat, count, skip),
    )
    return [text for (text,) in rows]
