"""The quick reading of a message's event agrees with NoneBot's own."""

import pytest
from nonebot.adapters.onebot.v11 import Adapter

from bot.adapters.qq.events import message_in

PRIVATE = {
    "time": 1,
    "self_id": 9,
    "post_type": "message",
    "message_type": "private",
    "sub_type": "friend",
    "message_id": -5,
    "user_id": 1,
    "message": [{"type": "text", "data": {"text": "刀 5"}}, {"type": "face", "data": {"id": "1"}}],
    "raw_message": "刀 5[CQ:face,id=1]",
    "font": 14,
    "sender": {"user_id": 1, "nickname": "Ann"},
}
GROUP = PRIVATE | {"message_type": "group", "sub_type": "normal", "group_id": 7, "group_name": "岛"}


@pytest.mark.parametrize("event", [PRIVATE, GROUP, PRIVATE | {"sub_type": "group", "group_id": 7}])
def test_a_message_is_read_as_nonebot_reads_it(event):
    ours, theirs = message_in(event), Adapter.json_to_event(dict(event))
    assert isinstance(ours, type(theirs))
    assert ours.model_dump() == theirs.model_dump()


@pytest.mark.parametrize(
    "change",
    [
        {"message_type": "guild"},
        {"post_type": "message_sent"},
        {"message": "刀 5"},
        {"message": [{"data": {}}]},
        {"message_type": "group"},  # with no group
    ],
)
def test_anything_else_is_left_to_nonebot(change):
    assert message_in(PRIVATE | change) is None
