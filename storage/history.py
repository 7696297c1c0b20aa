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


def forget_closed_tables() -> Write:
    return Write(
        "DELETE FROM history WHERE table_id IN"
        " (SELECT DISTINCT table_id FROM history EXCEPT SELECT id FROM tables WHERE is_open)",
        (),
    )


async def seats_with_more_chat(database: Database, lines: int) -> list[tuple[int, int]]:
    """Each with its table first."""
    return await database.read(
        "SELECT table_id, seat FROM history WHERE is_chat"
        " GROUP BY table_id, is_chat, seat HAVING count(*) > ?",
        lines,
    )


def cut_chat(table_id: int, seat: int, lines: int) -> Write:
    """Down to the latest."""
    return Write(
        "DELETE FROM history WHERE id IN (SELECT id FROM history"
        " WHERE table_id = ? AND is_chat = 1 AND seat = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        (table_id, seat, lines),
    )
