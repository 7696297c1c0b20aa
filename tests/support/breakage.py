"""Real ways in which storage stops working for a while."""

import signal
import sqlite3
from contextlib import asynccontextmanager, closing

import pytest

from storage.folder import DATABASE_NAME


@asynccontextmanager
async def full_disk(bot):
    """No file of this process can be written to, as the kernel sees it."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


@asynccontextmanager
async def no_new_page(bot):
    """Small writes, such as the note that the bot is online, still succeed."""
    await bot.database.read("VACUUM")
    await bot.database.read("PRAGMA max_page_count = 1")
    yield
    await bot.database.read("PRAGMA max_page_count = 1000000")


@asynccontextmanager
async def locked(bot):
    await bot.database.read("PRAGMA busy_timeout = 1")
    with closing(sqlite3.connect(bot.data_dir / DATABASE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield
