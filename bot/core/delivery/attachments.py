"""Turns a message's picture or file into an attachment, and falls back to its text."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial

from bot.core.chat import Adapter, Address, Attachment, Extras, Message, NotSent, Traits
from bot.core.text.run_log import worded
from bot.core.text.sheets import Drawing, Sheet
from bot.core.text.wording import Text

Painters = Mapping[str, Callable[[Drawing, str], bytes]]  # by game

# Each thread keeps its own fonts and memory, so there are only two. A duel's board has the
# second, and never waits for a tall sheet.
_THREADS = ThreadPoolExecutor(1, "sheets"), ThreadPoolExecutor(1, "boards")

log = logging.getLogger(__name__)


class Attacher:
    """Wraps an adapter."""

    def __init__(
        self,
        adapter: Adapter,
        painters: Painters | None = None,
        stored: Callable[[str], Awaitable[bytes | None]] | None = None,
        word: Callable[[Text, Address], str] | None = None,
    ) -> None:
        self._adapter = adapter
        self._painters = painters or {}
        self._stored = stored
        self._word = word

    @property
    def traits(self) -> Traits:
        return self._adapter.traits

    async def send(self, recipient: Address, parts: Sequence[Message]) -> None:
        # With a second part it is a repeat, and the attachment may be what timed out.
        can_attach = len(parts) == 1 and self.traits.takes_files
        if can_attach and (made := await self._attachment(parts[0])):
            try:
                await self._adapter.send(recipient, [parts[0]._replace(attachment=made)])
            except NotSent as error:
                log.warning(worded("log-attachment-refused", why=error))
            else:
                return
        if parts[0].extras.photo and self._word:
            note = self._word(Text("picture-not-shown"), recipient)
            parts = [parts[0]._replace(text=parts[0].text + note), *parts[1:]]
        await self._adapter.send(recipient, parts)

    async def _attachment(self, message: Message) -> Attachment | None:
        if (key := message.extras.photo) and self._stored:
            content = await self._stored(key)
            return Attachment(key, content, message.text) if content else None
        return await _made(message.extras, self._painters)


async def _made(extras: Extras, painters: Painters) -> Attachment | None:
    if extras.file:
        name, text = extras.file
        return Attachment(name, text.encode())
    if figure := extras.figure:
        paint = partial(painters[figure.game], figure.drawing, figure.language)
    elif extras.picture:
        paint = partial(_paint_guide if extras.picture.guide else _paint, extras.picture)
    else:
        return None
    try:
        painting = asyncio.get_running_loop().run_in_executor(_THREADS[bool(figure)], paint)
        caption = figure.caption if figure else ""
        return Attachment("nekobako.png", await painting, caption)
    except Exception:
        log.exception(worded("log-picture-failed"))
        return None


def _paint(sheet: Sheet[str]) -> bytes:
    from bot.core.painting import paint  # Pillow is slow to load, and most runs never need it

    return paint(sheet)


_paint_guide = lru_cache(maxsize=8)(_paint)  # every deal of a board shows the same one
