"""Reading lines from a terminal or a pipe, without holding up the event loop."""

import asyncio
import sys
import threading
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.patch_stdout import patch_stdout


def is_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


async def typed_lines(
    prompt: Callable[[], str], hint: Callable[[], str], words: Iterable[str]
) -> AsyncIterator[str]:
    session: PromptSession[str] = PromptSession(
        prompt,
        bottom_toolbar=hint,
        completer=WordCompleter(list(words), sentence=True),
        complete_while_typing=False,
        reserve_space_for_menu=0,
    )
    while True:
        try:
            with patch_stdout(raw=True):
                line = await session.prompt_async()
        except (EOFError, KeyboardInterrupt):
            return
        yield line


async def piped_lines() -> AsyncIterator[str]:
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[str | None] = asyncio.Queue()

    def read() -> None:
        # Unbuffered, since a daemon thread must hold no lock when the interpreter exits.
        with (
            open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as pipe,
            suppress(RuntimeError),  # the game was left before the input ended
        ):
            for line in pipe:
                text = line.decode(sys.stdin.encoding, "replace").rstrip("\r\n")
                loop.call_soon_threadsafe(lines.put_nowait, text)
            loop.call_soon_threadsafe(lines.put_nowait, None)

    threading.Thread(target=read, daemon=True).start()
    while (line := await lines.get()) is not None:
        yield line
