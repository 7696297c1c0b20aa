"""The `[discord]` section of the configuration. Importing it does not load discord.py."""

import base64
from typing import Annotated, Literal

from pydantic import Field, SecretStr, field_validator

from bot.core.settings import Section, secret, shaped

TOKEN_VARIABLES = ("NEKOBAKO_DISCORD_TOKEN", "DISCORD_TOKEN")

RoomStyle = Literal["channel", "thread", "dm"]

# Discord's names for them, with their bits.
TO_PLAY = {"view_channel": 10, "send_messages": 11, "embed_links": 14, "read_message_history": 16}
FOR_PICTURES = {"attach_files": 15}
FOR_ROOMS: dict[RoomStyle, dict[str, int]] = {
    "channel": {"manage_channels": 4, "manage_roles": 28},
    "thread": {"manage_threads": 34, "create_private_threads": 36, "send_messages_in_threads": 38},
    "dm": {},
}


class DiscordSettings(Section):
    token: Annotated[SecretStr, Field(validate_default=True)] = SecretStr("")
    rooms: RoomStyle = "channel"
    proxy: Annotated[str, shaped("(https?://.+)?", "not_a_proxy")] = ""

    @field_validator("token")
    @classmethod
    def _require_token(cls, written: SecretStr) -> SecretStr:
        return secret(written, TOKEN_VARIABLES)

    @property
    def invite_link(self) -> str | None:
        """With exactly the permissions needed. A token starts with its bot's id, in base 64."""
        head = self.token.get_secret_value().partition(".")[0]
        try:
            bot_id = int(base64.urlsafe_b64decode(head + "=="))
        except ValueError:
            return None
        permissions = sum(
            1 << bit for bit in (TO_PLAY | FOR_PICTURES | FOR_ROOMS[self.rooms]).values()
        )
        return (
            f"https://discord.com/oauth2/authorize?client_id={bot_id}"
            f"&scope=bot+applications.commands&permissions={permissions}"
        )
