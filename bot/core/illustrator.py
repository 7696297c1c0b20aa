"""Turns a message's picture or file into an attachment, and falls back to its text."""

import asyncio
import logging
from collections.abc import Sequence

from bot.core.chat import Adapter, Address, Attachment, Extras, Message, NotSent, Traits

log = logging.getLogger(__name__)


class Illustrator:
    """Wraps an adapter."""

    def __init__(self, adapter: Adapter) -> None:
        self._adapter = adapter

    @property
    def traits(self) -> Traits:
        return self._adapter.traits

    async def send(self, recipient: Address, parts: Sequence[Message]) -> None:
        # With a second part it is a repeat, and the attachment may be what timed out.
        if len(parts) == 1 and self.traits.takes_files and (made := await _made(parts[0].extras)):
            try:
                await self._adapter.send(recipient, [parts[0]._replace(attachment=made)])
            except NotSent as error:
                log.warning("An attachment was refused, so its text follows: %s", error)
            else:
                return
        await self._adapter.send(recipient, parts)


async def _made(extras: Extras) -> Attachment | None:
    if extras.file:
        name, text = extras.file
        return Attachment(name, text.encode())
    if extras.picture is None:
        return None
    try:
        return Attachment("nekobako.png", await asyncio.to_thread(_paint, extras))
    except Exception:
        log.exception("A picture could not be drawn")
        return None


def _paint(extras: Extras) -> bytes:
    from bot.core.painting import paint  # Pillow is slow to load, and most runs never need it

    assert extras.picture
    return paint(extras.picture)
