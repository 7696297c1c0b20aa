"""What an adapter hands to the core, and what the core asks of an adapter."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple, Protocol

# A person or a group, as "platform:id". What follows the colon is the adapter's affair.
Address = str

MENTION = "\ufffc"


def platform_of(address: Address) -> str:
    return address.partition(":")[0]


@dataclass(frozen=True, slots=True)
class Incoming:
    chat: Address  # the sender's own address for a DM
    sender: Address
    text: str  # each @ of a person stands in it as MENTION
    message_id: str
    mentions: tuple[Address, ...] = ()
    calls_bot: bool = False  # by an @
    sender_name: str = ""
    sender_is_admin: bool = False  # of this group
    chat_name: str = ""

    @property
    def is_private(self) -> bool:
        return self.chat == self.sender


class Kind(StrEnum):
    """What a message is, for adapters that show the difference."""

    REPLY = auto()
    NOTICE = auto()
    CARD = auto()
    ANNOUNCEMENT = auto()
    CHAT = auto()  # a player's line, relayed


class Message(NamedTuple):
    kind: Kind
    text: str


class NotSent(Exception):
    """The message certainly did not arrive."""


class MaybeSent(Exception):
    """The platform gave no answer that says whether the message arrived."""


class Adapter(Protocol):
    platform: str
    max_length: int
    joins_messages: bool  # worth it where each message costs time
    send_interval: float

    async def send(self, recipient: Address, parts: Sequence[Message]) -> None:
        """Send the parts as one message, or raise `NotSent` or `MaybeSent`.

        Joined by blank lines they fit `max_length`. Nothing in them may act as markup, and a
        message for a person must never appear anywhere else.
        """
