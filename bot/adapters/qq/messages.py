"""QQ's messages and addresses, to and from the core's."""

import re
from collections.abc import Container
from functools import lru_cache

from nonebot.adapters.onebot.v11 import GroupMessageEvent, MessageEvent

from bot.core.chat import Address, Incoming
from bot.core.text.spelling import MENTION

GROUP_PREFIX = "qq:group:"
WINDOW_PREFIX = "qq:room:"

_ANONYMOUS = 80000000
_AUTO_REPLY = "[自动回复]"  # answering one would set off the next
_NO_NAME = "临时会话"  # NapCat's nickname for anyone in a temporary chat
_EVERYONE = "all"  # as the target of an @
_OLD_LINE_BREAK = re.compile("\r(?!\n)")  # as QQ 9.7 sends it, and TOML refuses
_LINK_DOT = re.compile(r"(?<=\w)\.(?=(?:com|cn|net|org|top|xyz|cc|io|me|tv)(?![a-z]))", re.I)


def person(user_id: int | str) -> Address:
    return f"qq:{user_id}"


@lru_cache(maxsize=1024)  # one string for all that is remembered of its members
def group(group_id: int) -> Address:
    return f"{GROUP_PREFIX}{group_id}"


def window(group_id: int) -> Address:
    return f"{WINDOW_PREFIX}{group_id}"


def is_group(address: Address) -> bool:
    """A role group is one too."""
    return address.startswith((GROUP_PREFIX, WINDOW_PREFIX))


def number_of(address: Address) -> int:
    return int(address.rpartition(":")[2])


def without_links(text: str) -> str:
    """A link in a name or a relayed line can set off QQ's risk control."""
    text = text.replace("://", ":∕∕")
    return _LINK_DOT.sub("·", text) if "." in text else text


def read(event: MessageEvent, windows: Container[Address], age: float = 0) -> Incoming | None:
    if event.user_id in (event.self_id, _ANONYMOUS):
        return None
    pieces, mentions, mention_names, calls_bot = [], [], [], False
    for segment in event.message:
        if segment.type == "text":
            pieces.append(str(segment.data.get("text", "")).replace(MENTION, ""))
        elif segment.type == "at" and segment.data.get("qq") == _EVERYONE:
            pieces.append(" ")
        elif segment.type == "at" and str(segment.data.get("qq")) != str(event.self_id):
            pieces.append(MENTION)
            mentions.append(person(segment.data.get("qq", "")))
            mention_names.append(str(segment.data.get("name") or "").removeprefix("@"))
        else:
            calls_bot = calls_bot or segment.type == "at"
            pieces.append(" ")
    text = _OLD_LINE_BREAK.sub("\n", "".join(pieces))
    quotes = any(segment.type == "reply" for segment in event.message)

    # A temporary chat has a group_id too, so only the type tells where a message was typed.
    sender = person(event.user_id)
    if not isinstance(event, GroupMessageEvent):
        if text.startswith(_AUTO_REPLY):
            return None
        return Incoming(
            chat=sender,
            sender=sender,
            text=text,
            message_id=str(event.message_id),
            mentions=tuple(mentions),
            sender_name="" if event.sender.nickname == _NO_NAME else event.sender.nickname or "",
            quotes=quotes,
            age=age,
        )
    room = window(event.group_id)
    return Incoming(
        chat=room if room in windows else group(event.group_id),
        sender=sender,
        text=text,
        message_id=str(event.message_id),
        mentions=tuple(mentions),
        mention_names=tuple(mention_names),
        calls_bot=calls_bot and _is_at_an_end(event),
        quotes_bot=calls_bot and quotes,
        sender_name=event.sender.card or event.sender.nickname or "",
        sender_is_admin=event.sender.role in ("owner", "admin"),
        chat_name=str(getattr(event, "group_name", None) or ""),
        quotes=quotes,
        age=age,
    )


def _is_at_an_end(event: MessageEvent) -> bool:
    """An @ of the bot in mid-sentence talks about it, not to it."""
    words = [
        segment.type == "text"
        for segment in event.message
        if (segment.type == "text" and str(segment.data.get("text", "")).strip())
        or (segment.type == "at" and str(segment.data.get("qq")) == str(event.self_id))
    ]
    return not (words[0] and words[-1])
