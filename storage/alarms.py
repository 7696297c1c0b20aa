"""When a world next needs attention, and for what."""

from storage.database import Database, Write


def set_for(world: str, key: str, due_at: float) -> Write:
    return Write("REPLACE INTO alarms VALUES (?, ?, ?)", (world, key, due_at))


def clear(world: str, key: str) -> Write:
    return Write("DELETE FROM alarms WHERE world = ? AND key = ?", (world, key))


async def due_at(database: Database, world: str, key: str) -> float | None:
    rows = await database.read("SELECT due_at FROM alarms WHERE world = ? AND key = ?", world, key)
    return float(rows[0][0]) if rows else None


async def due(database: Database, now: float) -> list[tuple[str, str]]:
    query = "SELECT world, key FROM alarms WHERE due_at <= ? ORDER BY due_at"
    return await database.read(query, now)
