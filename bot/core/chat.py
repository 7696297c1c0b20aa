"""What an adapter hands to the core, and what the core asks of an adapter."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal, NamedTuple, Protocol, runtime_checkable

from pydantic import BaseModel, ConfigDict

from bot.core.text.sheets import Drawing, Sheet
from bot.core.text.wording import Wording

# A person or a chat, as "platform:id". What follows the colon is the adapter's affair, except
# that a room's window is "platform:room:id".
Address = str

SWITCH = "/mute/"


def platform_of(address: Address) -> str:
    return address.partition(":")[0]


def mute_switch(group: Address, account: Address) -> Address:
    """An address of its own, so that a mute that keeps failing holds up no message."""
    return f"{group}{SWITCH}{account}"


def is_window(address: Address) -> bool:
    return address.partition(":")[2].startswith("room:")


MESSAGE_LENGTH = 500  # characters
LARGEST_PICTURE = 4 * 2**20  # bytes
LARGEST_FILE = 128 * 2**10  # bytes, of one that a person sends


class Medium(NamedTuple):
    """Something in a message besides its text."""

    kind: Literal["picture", "emoji", "voice", "video", "file"]
    size: int = 0  # in bytes, if the platform says
    # Of a picture or a file. It may stop reading once past LARGEST_PICTURE or LARGEST_FILE, and
    # raises `NotSent`.
    fetch: Callable[[], Awaitable[bytes]] | None = None
    name: str = ""  # of a file, as its sender named it


@dataclass(frozen=True, slots=True)
class Incoming:
    chat: Address  # the sender's own address for a DM
    sender: Address
    text: str  # each @ of a person stands in it as MENTION
    message_id: str
    mentions: tuple[Address, ...] = ()
    calls_bot: bool = False  # by an @, a slash command or a button
    quotes_bot: bool = False  # and that @ is only the one that a quotation brings along
    sender_name: str = ""
    sender_is_admin: bool = False  # of this group
    chat_name: str = ""
    aside: Address | None = None  # where to answer so that only the sender sees it
    near: Address | None = None  # the chat in which a private command was given, if not a DM
    pressed_in: tuple[int, int] | None = None  # the table and phase that a button was made for
    mention_names: tuple[str, ...] = ()  # in the order of `mentions`, and empty where unknown
    quotes: bool = False  # another message, which brings an @ of its writer along
    age: float = 0  # seconds by which it arrived late, where the platform can resend old events
    is_deliberate: bool = False  # its sender has seen every earlier answer, as in a terminal
    quoted: Address | None = None  # the writer of the message that it quotes, if known
    media: tuple[Medium, ...] = ()
    language: str | None = None  # of the sender's client, if the platform says
    is_shared: bool = False  # asked in private first, and now so that the group has the answer

    @property
    def is_dm(self) -> bool:
        return self.chat == self.sender

    @property
    def is_private(self) -> bool:
        return self.is_dm or is_window(self.chat)

    @property
    def reply_to(self) -> Address:
        return self.aside or self.chat

    def name_of(self, account: Address) -> str:
        """Of the sender or of someone with an @ in it. Empty if the platform did not say."""
        names = dict(zip(self.mentions, self.mention_names, strict=False))
        return (names | {self.sender: self.sender_name}).get(account, "")


class Kind(StrEnum):
    """What a message is, for adapters that show the difference."""

    REPLY = auto()
    NOTICE = auto()
    CARD = auto()
    ANNOUNCEMENT = auto()
    PROGRESS = auto()  # supersedes the last one of its phase
    CHAT = auto()  # a player's line, relayed
    QUOTE = auto()  # a person's words that the referee reads out, such as last words
    PHOTO = auto()  # a player's picture, relayed; its text is the fall-back
    FILE = auto()  # a picture or a file; its text is the fall-back
    MUTE = auto()  # no message: "on", "on <seconds>" or "off" for a `mute_switch`
    MEMBERS = auto()  # no message: a window's members must be brought up to date
    PANEL = auto()  # a table as it stands, for a platform that `keeps_panels`


class Press(StrEnum):
    """What using a control does."""

    RUN = auto()
    # For "swap 3 7 4 8". A menu keeps no order, so one takes 3 and 4, and a second 7 and 8.
    PICK_FIRSTS = auto()  # up to `count`
    PICK_SECONDS = auto()
    WRITE = auto()  # opens a form, whose text follows the command
    SHARE = auto()  # runs the command as if it had been typed in the group
    VISIT = auto()  # lets its user into the kept rooms of the table whose number is the command


class Control(BaseModel):
    """A button or a menu. Using it types the command, then the chosen `seats` or `options`."""

    model_config = ConfigDict(frozen=True)

    label: str
    command: str
    seats: dict[int, str] = {}
    count: int = 1
    options: dict[str, str] = {}
    press: Press = Press.RUN


class Panel(BaseModel):
    """Makes a message replace, in place, the last one in its chat that had the same key."""

    model_config = ConfigDict(frozen=True)

    key: str
    title: str = ""
    fields: tuple[tuple[str, str], ...] = ()  # each with its heading
    is_pinned: bool = False
    is_final: bool = False  # its controls are disabled, and it is unpinned
    is_posted_anew: bool = False  # someone has asked to see it, so it moves to the chat's end


class Figure(BaseModel):
    """A picture that its game paints."""

    model_config = ConfigDict(frozen=True)

    game: str
    drawing: Drawing
    language: str
    caption: str


class Extras(BaseModel):
    model_config = ConfigDict(frozen=True)

    controls: tuple[Control, ...] = ()
    accounts: tuple[Address, ...] = ()  # whom a message to a window is for
    room: str | None = None  # and which room that window showed
    picture: Sheet[str] | None = None
    file: tuple[str, str] | None = None  # its name and its text
    figure: Figure | None = None
    speaker: Address | None = None  # whose words these are, to be told if they are blocked
    reacts_to: str | None = None  # the id of a message, to which a reaction can stand for the text
    pieces: int = 1  # on the first piece of a long answer, how many it has
    photo: str | None = None  # the key of a stored picture
    pings: tuple[Address, ...] = ()  # each gets an @ with the message
    panel: Panel | None = None
    voice: tuple[str, str] | None = None  # a relayed line's speaker, and their words alone
    links: tuple[Address, ...] = ()  # windows to which it points


NO_EXTRAS = Extras()


class Attachment(NamedTuple):
    name: str
    content: bytes
    caption: str = ""

    @property
    def is_picture(self) -> bool:
        return self.name.endswith((".png", ".jpeg", ".gif", ".webp"))


class Message(NamedTuple):
    kind: Kind
    text: str
    id: int | None = None  # the same when it is sent again
    made_in: tuple[int, int] | None = None  # its table and phase
    extras: Extras = NO_EXTRAS
    attachment: Attachment | None = None  # to be sent in place of the text


class NotSent(Exception):
    """The message certainly did not arrive."""


class TryLater(NotSent):
    """The platform asks for a pause. That says nothing of the recipient, so nobody is told."""


class Closure(StrEnum):
    """Why a group or channel cannot be played in. Its tables' clocks stop meanwhile."""

    LOST = auto()  # it is gone, or the bot has been removed from it
    MUTED = auto()  # the bot may not post
    SILENCED = auto()  # its ordinary members may not
    UNAVAILABLE = auto()  # the platform has an outage there


class Closed(NotSent):
    """A send has found its chat closed. It counts as a call of `Referee.closed`."""

    def __init__(self, closure: Closure, seconds: float | None = None) -> None:
        super().__init__(closure)
        self.closure = closure
        self.seconds = seconds


class MaybeSent(Exception):
    """The platform gave no answer that says whether the message arrived."""


class TurnedAway(Exception):
    """The platform will not have the bot until its operator mends something."""

    def __init__(self, reason: Wording) -> None:
        super().__init__()
        self.reason = reason


class Diverted(Exception):
    """A window could not take the message, so it should go to its people by DM."""


@dataclass(frozen=True, slots=True)
class Traits:
    platform: str
    max_length: int
    send_interval: float = 0
    joins: frozenset[Kind] = frozenset()  # kinds that may share a message
    takes_files: bool = False
    is_rich: bool = False  # it has controls, edits messages and shows each reader's own time
    takes_forwards: bool = False  # it can send the pieces of a long answer as one message
    keeps_panels: bool = False


class Adapter(Protocol):
    @property
    def traits(self) -> Traits: ...

    async def send(self, recipient: Address, parts: Sequence[Message]) -> None:
        """Send the parts as one message, or raise `NotSent` or `MaybeSent`.

        Joined by blank lines they fit `max_length`, unless the platform `takes_forwards` and the
        first has more `pieces` than one. Nothing in them may act as markup, and a message for a
        person must never appear anywhere else.
        """


@runtime_checkable
class Reactor(Protocol):
    """An adapter that can acknowledge a message in a group without sending one."""

    async def react(self, group: Address, message_id: str) -> None:
        """Raises `NotSent` or `MaybeSent`."""
