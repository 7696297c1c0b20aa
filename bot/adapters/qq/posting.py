"""The calls that put something in a chat: text, a picture, a file, a forward or a reaction."""

import re
from base64 import b64encode
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from bot.adapters.files import safe_name
from bot.adapters.qq.failures import Call, NoEcho, Rejected
from bot.adapters.qq.messages import without_links
from bot.core.chat import Message, NotSent

OK_HAND = "124"  # among QQ's own faces

_PERSON = re.compile("qq:([0-9]+)")


async def post(call: Call, kind: str, parts: Sequence[Message], me: int, **recipient: int) -> None:
    """`kind` is "group" or "private". An @ that fails never costs the message."""
    # The courier's mark on a repeat has no id. The @ may have rung, or be what timed out.
    is_repeat = len(parts) > 1 and parts[-1].id is None
    if kind == "group" and not is_repeat and any(map(_ats, parts)):
        try:
            await _post(call, kind, parts, me, recipient)
        except Rejected as failure:  # NapCat sends nothing if it cannot look one person up
            if failure.points_to:
                raise
        else:
            return
    await _post(call, kind, [*map(_without_pings, parts)], me, recipient)


async def _post(
    call: Call, kind: str, parts: Sequence[Message], me: int, recipient: Mapping[str, int]
) -> None:
    with suppress(NoEcho):
        if attachment := parts[0].attachment:
            file = f"base64://{b64encode(attachment.content).decode()}"
            if attachment.is_picture:
                caption = [_text(attachment.caption)] if attachment.caption else []
                message = [{"type": "image", "data": {"file": file}}, *caption, *_ats(parts[0])]
                await call(f"send_{kind}_msg", message=message, **recipient)
            else:
                name = safe_name(attachment.name)
                await call(f"upload_{kind}_file", file=file, name=name, **recipient)
        elif 1 < parts[0].extras.pieces == len(parts):
            writer = {
                "user_id": str(me),
                "uin": str(me),
                "nickname": "nekobako",
                "name": "nekobako",
            }
            nodes = [{"type": "node", "data": writer | {"content": [_text(p.text)]}} for p in parts]
            await call(f"send_{kind}_forward_msg", messages=nodes, **recipient)
        else:
            await call(f"send_{kind}_msg", message=_segments(parts), **recipient)


async def react(call: Call, message_id: str) -> None:
    """NapCat answers ok whatever QQ said, and passes QQ's own result on."""
    said = await call("set_msg_emoji_like", message_id=int(message_id), emoji_id=OK_HAND, set=True)
    if isinstance(said, dict) and said.get("result") not in (None, 0):
        raise NotSent(f"result {said['result']}")


def _segments(parts: Sequence[Message]) -> list[dict[str, Any]]:
    """Each part's pings stand under that part, so that people see why they were called."""
    segments, texts = [], []
    for part in parts:
        texts.append(part.text)
        if part.extras.pings and (ats := _ats(part)):
            segments += [_text("\n\n".join(texts) + "\n"), *ats]
            texts = [""]
    rest = "\n\n".join(texts)
    return [*segments, _text(rest)] if rest or not segments else segments


def _ats(part: Message) -> list[dict[str, Any]]:
    """Only a number is taken, since "all" would call the whole group."""
    people = filter(None, map(_PERSON.fullmatch, part.extras.pings))
    ats = ({"type": "at", "data": {"qq": person[1]}} for person in people)
    return [segment for at in ats for segment in (at, _text(" "))]


def _without_pings(part: Message) -> Message:
    if not part.extras.pings:
        return part
    return part._replace(extras=part.extras.model_copy(update={"pings": ()}))


def _text(text: str) -> dict[str, Any]:
    """A plain string would be read for CQ codes."""
    return {"type": "text", "data": {"text": without_links(text)}}
