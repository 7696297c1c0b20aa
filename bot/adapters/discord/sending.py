"""Sending to a person, a channel, a room or an interaction, and what each failure means."""

import asyncio
import hmac
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import discord

from bot.adapters.discord import addresses
from bot.adapters.discord.rendering import progress_mark, render
from bot.adapters.discord.rooms import Rooms
from bot.core.chat import Address, Kind, MaybeSent, Message, NotSent, is_window

INTERACTION_LIFE = 14 * 60  # Discord allows 15 minutes
NONCE_LENGTH = 24  # Discord allows 25
TALLY_SEARCH = 200
MOST_TALLIES = 5000  # one that is forgotten is searched for


@contextmanager
def outcomes() -> Iterator[None]:
    """discord.py has already waited out rate limits and retried server errors."""
    try:
        yield
    except discord.RateLimited:
        raise NotSent("rate limited") from None
    except discord.HTTPException as error:
        if error.status >= 500:
            raise MaybeSent from None
        raise NotSent(f"HTTP {error.status}, code {error.code}") from None
    except (OSError, TimeoutError):
        raise MaybeSent from None


@dataclass
class _Asked:
    interaction: discord.Interaction
    at: float = field(default_factory=time.monotonic)
    deferral_ended: asyncio.Event = field(default_factory=asyncio.Event)


class Sender:
    def __init__(self, client: discord.Client, rooms: Rooms) -> None:
        self._client = client
        self._rooms = rooms
        self._asked: dict[Address, _Asked] = {}  # oldest first
        self._tallies: dict[Address, tuple[str, int]] = {}  # each channel's mark and message

    async def defer(self, aside: Address, interaction: discord.Interaction) -> None:
        """Discord wants a first answer within 3 s, and that one settles who sees the rest."""
        expired = time.monotonic() - INTERACTION_LIFE
        while self._asked and next(iter(self._asked.values())).at < expired:
            del self._asked[next(iter(self._asked))]
        asked = self._asked[aside] = _Asked(interaction)
        try:
            with suppress(discord.HTTPException):
                await interaction.response.defer(ephemeral=True, thinking=True)
        finally:
            asked.deferral_ended.set()

    async def send(self, recipient: Address, parts: Sequence[Message]) -> None:
        with outcomes():
            if await self._answer(recipient, parts):
                return
            place = await self._place(recipient)
            if parts[0].kind is Kind.PROGRESS:
                await self._show_tally(recipient, place, parts)
            else:
                await self._post(place, parts)

    async def _answer(self, recipient: Address, parts: Sequence[Message]) -> bool:
        asked = self._asked.get(recipient)
        if asked is None:
            return False
        await asked.deferral_ended.wait()
        # Without the deferral, or past its life, there is no ephemeral way.
        if asked.interaction.response.is_done():
            try:
                await asked.interaction.followup.send(**render(parts), ephemeral=True)
            except discord.HTTPException as error:
                if error.status not in (401, 404):
                    raise
            else:
                return True
        return False

    async def _place(self, recipient: Address) -> discord.abc.Messageable:
        if is_window(recipient):
            return self._rooms.place(recipient)
        if addresses.is_channel(recipient):
            return self._client.get_partial_messageable(addresses.last_id(recipient))
        return await self._client.create_dm(discord.Object(addresses.last_id(recipient)))

    async def _post(
        self, place: discord.abc.Messageable, parts: Sequence[Message]
    ) -> discord.Message:
        # Discord drops a repeat with the same nonce, for a few minutes.
        ids = [part.id for part in parts if part.id is not None]
        nonce: dict[str, Any] = {"nonce": self._nonce(ids)} if ids else {}
        sent: discord.Message = await place.send(**render(parts), **nonce)
        return sent

    def _nonce(self, ids: Sequence[int]) -> str:
        """Keyed, since readers get it too, and gaps in the ids would count the secret messages."""
        key = (self._client.http.token or "").encode()
        return hmac.digest(key, f"{ids[0]}-{ids[-1]}".encode(), "sha256").hex()[:NONCE_LENGTH]

    async def _show_tally(
        self, recipient: Address, place: discord.abc.Messageable, parts: Sequence[Message]
    ) -> None:
        assert isinstance(place, discord.PartialMessageable)
        while len(self._tallies) >= MOST_TALLIES:
            del self._tallies[next(iter(self._tallies))]
        mark = progress_mark(parts[0])
        last_mark, message_id = self._tallies.get(recipient) or await self._last_tally(place)
        if last_mark == mark:
            with suppress(discord.NotFound):
                await place.get_partial_message(message_id).edit(**render(parts[:1]))
                self._tallies[recipient] = mark, message_id
                return
        self._tallies[recipient] = mark, (await self._post(place, parts[:1])).id

    async def _last_tally(self, place: discord.PartialMessageable) -> tuple[str, int]:
        with suppress(discord.Forbidden):
            async for message in place.history(limit=TALLY_SEARCH):
                footers = [embed.footer.text for embed in message.embeds if embed.footer.text]
                if footers and message.author == self._client.user:
                    return footers[0], message.id
        return "", 0
