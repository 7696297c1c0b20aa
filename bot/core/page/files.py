"""Jobs for the process pool. Each reads its game itself, so that no table waits for that either."""

import asyncio
import json
import logging
from collections.abc import Callable
from datetime import tzinfo
from pathlib import Path
from random import Random

from bot.core.interfaces.duel import AnyDuel, Duel
from bot.core.interfaces.party import AnyGame
from bot.core.state import recorded_talk, records
from bot.core.text.run_log import worded
from engines.records import replay
from storage import journal
from storage.database import Database

LARGEST = 9_500_000  # bytes; Discord takes 10 MB

log = logging.getLogger(__name__)


def record_text(file: Path, table_id: int) -> str:
    async def read() -> dict[str, object]:
        async with Database(file, read_only=True) as database:
            assert isinstance(database, Database)
            entries = await journal.of_table(database, table_id)
            said = await recorded_talk.load(database, table_id, entries)
        return records.record(table_id, entries) | said

    return json.dumps(asyncio.run(read()), ensure_ascii=False)


def page_text(
    file: Path, table_id: int, game: AnyGame | AnyDuel, language: str, zone: tzinfo | None
) -> str:
    from bot.core.page.html import page  # the referee's own process never needs Jinja

    played = replay(record_text(file, table_id), {game.engine.name: game.engine}, Random(0))
    if isinstance(game, Duel):
        return game.page(played, language)
    return page(game, played, language, zone, LARGEST)


def if_sendable(make: Callable[[], str]) -> str | None:
    """None if it fails or is too large, so that whoever asked can be told."""
    try:
        text = make()
    except Exception as error:
        log.error(worded("log-recap-failed", why=type(error).__name__))  # its text may quote talk
        return None
    return text if len(text.encode()) <= LARGEST else None
