"""The half of the client that follows connections, servers, channels and members."""

import asyncio
import logging
from typing import Any

import discord

from bot.adapters.discord import access, addresses
from bot.adapters.discord.addresses import PLATFORM
from bot.adapters.discord.attendance import Attendance
from bot.adapters.discord.chats import Chats
from bot.adapters.discord.kept_rooms import KeptRooms
from bot.adapters.discord.mutes import Mutes
from bot.adapters.discord.rooms import Rooms
from bot.adapters.discord.settings import DiscordSettings
from bot.core.chat import Address
from bot.core.referee import Referee
from bot.core.text.run_log import worded

REVIEW_EVERY = 60

log = logging.getLogger(__name__)


class ServerEvents(discord.AutoShardedClient):
    def __init__(self, settings: DiscordSettings, referee: Referee, **options: Any) -> None:
        super().__init__(**options)
        style, *fallbacks = settings.room_styles
        self.rooms = Rooms(self, style, fallbacks, referee)
        self.kept_rooms = KeptRooms(self.rooms, referee, 3600 * settings.keep_rooms_hours)
        self.chats = Chats(self, referee)
        self.mutes = Mutes(self, referee)
        self._attendance = Attendance(referee)
        self._referee = referee
        self._shards_down: set[int] = set()

    async def watch(self) -> None:
        """Until cancelled."""
        while True:
            await asyncio.sleep(REVIEW_EVERY)
            try:
                await self.review()
            except Exception:
                log.exception(worded("log-discord-review-failed"))

    async def review(self) -> None:
        """For what ends with no event, such as a failed check or the game in a locked channel."""
        self.rooms.ownership.catch_up()
        self.mutes.catch_up()
        if self.is_ready() and not self._shards_down:
            await self.chats.check_all()
            await self.kept_rooms.review()

    # Connections

    async def on_ready(self) -> None:
        log.info(worded("log-discord-online", name=self.user))
        self._referee.set_online(PLATFORM, not self._shards_down)
        await self.chats.check_all()
        for guild in self.guilds:
            if not guild.unavailable:
                await self.on_guild_available(guild)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)
        self._referee.set_online(PLATFORM, False)

    async def on_shard_resumed(self, shard_id: int) -> None:
        if shard_id in self._shards_down:
            self._shards_down.remove(shard_id)
            self._referee.set_online(PLATFORM, not self._shards_down)

    async def on_shard_ready(self, shard_id: int) -> None:
        """Unlike a resumed session, a new one is not sent the events that it missed."""
        was_down = shard_id in self._shards_down
        await self.on_shard_resumed(shard_id)
        if was_down:
            await self.chats.check_all(afresh=True)

    # Servers

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.mutes.inherit(guild)
        await self._look_again(guild)
        # A room's last letter says whether it is to be kept.
        ending = filter(self._referee.has_letters_for, self.rooms.ownership.noted())
        await self.rooms.sweep(guild, {*self._referee.windows, *ending, *self.kept_rooms.addresses})
        if self.intents.members and not guild.chunked:
            await guild.chunk()
            await self._look_again(guild)
        self._attendance.compare(guild)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        is_known = addresses.on_server(guild.id, self._referee.chats_in_use(PLATFORM))
        for channel in () if is_known else (guild.system_channel, *guild.text_channels):
            if channel and access.may_post(access.granted(guild.me, channel), channel):
                self._referee.joined(addresses.channel(guild.id, channel.id))
                break
        await self.on_guild_available(guild)

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        await self.chats.check_all(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        in_use = addresses.on_server(guild.id, self._referee.chats_in_use(PLATFORM))
        # One with no table may still have a link.
        others = (addresses.channel(guild.id, channel.id) for channel in guild.text_channels)
        for chat in dict.fromkeys((*in_use, *others)):
            self._referee.lost(chat)
        self._tend_all_in(guild)

    async def on_guild_update(self, before: discord.Guild, after: discord.Guild) -> None:
        if (before.owner_id, before.mfa_level) != (after.owner_id, after.mfa_level):
            await self._look_again(after)

    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        if before.permissions != after.permissions:
            await self._look_again(after.guild)

    async def on_guild_role_delete(self, role: discord.Role) -> None:
        await self._look_again(role.guild)

    # Channels and threads

    async def on_guild_channel_delete(self, channel: access.Chat) -> None:
        is_room = self.rooms.is_room(channel)
        if not is_room or self.rooms.ownership.address_of(channel.id):  # else we deleted it
            self._note_deletion(channel.guild.id, channel.id)
        if not is_room and not isinstance(channel, discord.Thread):
            await self._look_again(channel.guild)  # its archived threads go with no event

    on_thread_delete = on_guild_channel_delete

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        if event.thread is None:  # it was archived, so this is the only event
            self._note_deletion(event.guild_id, event.thread_id)

    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        if window := self._window(before):
            self._referee.tend([window])
        elif before.overwrites != after.overwrites:
            await self._look_again(after.guild)  # it may be the one that the threads are in

    async def on_thread_update(self, before: discord.Thread, after: discord.Thread) -> None:
        if before.invitable != after.invitable and (window := self._window(before)):
            self._referee.tend([window])

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        """It may have been locked or unlocked, archived or not."""
        chat = addresses.channel(event.guild_id, event.thread_id)
        if (closures := self._referee.chats_in_use(PLATFORM).get(chat)) is not None:
            await self.chats.check(chat, closures)

    async def on_thread_member_join(self, member: discord.ThreadMember) -> None:
        window = self._window(member.thread)
        if window and addresses.person(member.id) not in self._referee.windows[window].members:
            self._referee.tend([window])

    # Members

    async def on_member_join(self, member: discord.Member) -> None:
        self._attendance.joined(member.guild.id, member.id)
        await self._look_again_if_concerned(member.guild, member.id)

    async def on_member_remove(self, member: discord.Member) -> None:
        self._attendance.left(member.guild.id, member.id)
        if self._referee.is_at_a_table(addresses.person(member.id)):
            await self._look_again(member.guild)

    async def on_raw_member_remove(self, event: discord.RawMemberRemoveEvent) -> None:
        if not isinstance(event.user, discord.Member):  # not yet cached, so the only event
            self._attendance.left(event.guild_id, event.user.id)

    async def on_member_update(self, before: discord.Member, after: discord.Member) -> None:
        # Even a role with no permissions can have some through a channel's overwrites.
        if (before.roles, before.timed_out_until) != (after.roles, after.timed_out_until):
            await self._look_again_if_concerned(after.guild, after.id)

    def _note_deletion(self, guild_id: int, place_id: int) -> None:
        if window := self.rooms.ownership.address_of(place_id):
            self.rooms.forget(window)
            self._referee.tend([window])
        else:
            self.chats.deleted(addresses.channel(guild_id, place_id))

    async def _look_again_if_concerned(self, guild: discord.Guild, user_id: int) -> None:
        is_me = self.user and self.user.id == user_id
        if is_me or self._referee.is_at_a_table(addresses.person(user_id)):
            await self._look_again(guild)

    async def _look_again(self, guild: discord.Guild) -> None:
        """Who may do what on the server may have changed."""
        self._tend_all_in(guild)
        self.mutes.retry(guild.id)
        await self.chats.check_all(guild.id)

    def _window(self, place: object) -> Address | None:
        return self.rooms.window_of(place, self._referee.windows)

    def _tend_all_in(self, guild: discord.Guild) -> None:
        rooms = addresses.rooms_among(self._referee.windows)
        self._referee.tend(room.address for room in rooms if room.guild_id == guild.id)
