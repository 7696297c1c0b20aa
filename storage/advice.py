"""Which once-only advice has been given."""

from storage.database import Database, Write


def add(subject: str) -> Write:
    return Write("INSERT INTO advice VALUES (?)", (subject,))


async def load(database: Database) -> set[str]:
    return {subject for (subject,) in await database.read("SELECT subject FROM advice")}
