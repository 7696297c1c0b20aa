"""A fake NapCat that dials the bot's OneBot v11 reverse WebSocket, with the real one's quirks."""

import asyncio
import json
import re
import time
from base64 import b64decode
from collections import defaultdict, namedtuple
from contextlib import suppress
from itertools import count

import websockets

Call = namedtuple("Call", "action params")


def _kernel_error(kind, result, reason=""):
    return (
        f"{kind}: NTEvent serviceAndMethod:NodeIKernelMsgService/sendMsg "
        "ListenerName:NodeIKernelMsgListener/onMsgInfoListUpdate EventRet:\n"
        f'{{\n    "result": {result},\n    "errMsg": "{reason}"\n}}\n'
    )


# All four arrive as retcode 1200: only the wording tells "maybe sent" from "not sent".
TIMED_OUT = _kernel_error("Timeout", 0)
BLOCKED = _kernel_error("EventChecker Failed", -1)  # The result code varies with the cause.
OFFLINE = _kernel_error("EventChecker Failed", 1006514, "网络连接异常!")
UNKNOWN_USER = "无法获取用户信息"

_CQ_CODE = re.compile(r"\[CQ:(\w+)((?:,\w+=[^,\]]*)*)]")
_ENTITIES = {"&#91;": "[", "&#93;": "]", "&#44;": ",", "&amp;": "&"}
_ESCAPES = str.maketrans({"[": "&#91;", "]": "&#93;", "&": "&amp;"})


def text(s):
    return {"type": "text", "data": {"text": s}}


def at(user):
    return {"type": "at", "data": {"qq": str(user)}}


def reply(message_id):
    return {"type": "reply", "data": {"id": str(message_id)}}


def _unescape(s):
    return re.sub("|".join(_ENTITIES), lambda match: _ENTITIES[match[0]], s)


def _parse_cq(s):
    first, *rest = _CQ_CODE.split(s)
    yield text(_unescape(first))
    for kind, attributes, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        pairs = (pair.split("=", 1) for pair in attributes.split(",")[1:])
        yield {"type": kind, "data": {key: _unescape(value) for key, value in pairs}}
        yield text(_unescape(after))


def _to_cq(segment):
    if segment["type"] == "text":
        return segment["data"]["text"].translate(_ESCAPES)
    return f"[CQ:{segment['type']}{''.join(f',{k}={v}' for k, v in segment['data'].items())}]"


class _Failure(Exception):
    def __init__(self, wording, retcode=1200):
        self.wording, self.retcode = wording, retcode


class FakeNapCat:
    """A QQ account whose world outlives its connections. User and group ids are ints."""

    def __init__(self, port, token, self_id=10000):
        self.port, self.token, self.self_id = port, token, self_id
        self.calls = []
        self.inbox, self.groups = defaultdict(list), defaultdict(list)
        self.effects = []  # Delivered non-text segments, from CQ codes or arrays alike.
        self.strangers = set()
        self.online = True
        self.blocked = False  # Risk control: every send fails, yet heartbeats look healthy.
        self.get_msg_delay = None  # Seconds; None never answers.
        self.members = defaultdict(dict)  # Of each group: user to role.
        self.stale_lists = {}  # Of each group: served in place of its members.
        self.rejected = []  # (group, user)
        self.muted = set()  # (group, user)
        self.files = []
        self.events_sent = 0
        self._messages, self._requests, self._time_outs = {}, {}, []
        self._serial = count(1)
        self._changed = asyncio.Event()
        self._socket = self._server = None

    async def connect(self, timeout=20):
        await self.disconnect()
        deadline = time.monotonic() + timeout
        while not self._socket:
            try:
                self._socket = await websockets.connect(
                    f"ws://127.0.0.1:{self.port}/onebot/v11/ws",
                    additional_headers={
                        "X-Self-ID": str(self.self_id),
                        "Authorization": f"Bearer {self.token}",
                        "x-client-role": "Universal",
                    },
                    user_agent_header="OneBot/11",
                    max_size=50 * 2**20,
                    compression=None,
                    proxy=None,
                )
            except ConnectionRefusedError:
                if time.monotonic() > deadline:
                    raise
                await asyncio.sleep(0.05)
        self._server = asyncio.create_task(self._serve(self._socket))
        await self._post("meta_event", meta_event_type="lifecycle", sub_type="connect")

    async def disconnect(self):
        if self._socket:
            socket, self._socket = self._socket, None
            await socket.close()
            await self._server

    async def until(self, predicate, timeout=20):
        """Return `predicate()` once true. It is checked whenever the bot calls an action."""
        deadline = time.monotonic() + timeout
        while not (result := predicate()):
            if self._server and self._server.done():
                self._server.result()  # A crash in the fake must not pass for a silent bot.
            if (left := deadline - time.monotonic()) <= 0:
                recent = "".join(f"\n  {call}" for call in self.calls[-10:]) or " none"
                raise AssertionError(f"Still false after {timeout} s. Last calls:{recent}")
            self._changed.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(left):  # wait_for can swallow a cancellation
                    await self._changed.wait()
        return result

    def time_out(self, n=1, *, delivered, when=lambda call: True):
        """Answer the next `n` sends matching `when` with a time-out, without the real 10 s wait."""
        self._time_outs += [(when, delivered)] * n

    # Events

    async def emit(self, event):
        """Nothing is queued: events are lost while disconnected, and chat while offline."""
        if self._socket and (self.online or event["post_type"] in ("meta_event", "notice")):
            with suppress(websockets.ConnectionClosed):
                await self._socket.send(json.dumps(event))
                self.events_sent += 1
        return event

    async def private(self, user, message, temporary_from=None):
        fields = {"sub_type": "friend"}
        if temporary_from:
            fields = {"sub_type": "group", "group_id": temporary_from, "temp_source": 0}
        sender = {"nickname": "临时会话"} if temporary_from else {}
        return await self._message("private", user, message, sender, **fields)

    async def group(self, group_id, user, message, role="member", card=""):
        fields = {"sub_type": "normal", "group_id": group_id, "group_name": f"group{group_id}"}
        return await self._message("group", user, message, {"role": role, "card": card}, **fields)

    async def friend_request(self, user, comment=""):
        flag = str(next(self._serial))
        self._requests[flag] = user
        return await self._post(
            "request", request_type="friend", user_id=user, comment=comment, flag=flag
        )

    async def apply(self, group_id, user):
        flag = str(next(self._serial))
        self._requests[flag] = group_id, user
        fields = {"sub_type": "add", "group_id": group_id, "user_id": user, "comment": ""}
        return await self._post("request", request_type="group", flag=flag, **fields)

    async def enter(self, group_id, user):
        self.members[group_id][user] = "member"
        return await self._group_notice("group_increase", "approve", group_id, user)

    async def leave(self, group_id, user, how="leave"):
        del self.members[group_id][user]
        return await self._group_notice("group_decrease", how, group_id, user)

    async def _group_notice(self, kind, how, group_id, user):
        fields = {"sub_type": how, "group_id": group_id, "user_id": user, "operator_id": user}
        return await self._post("notice", notice_type=kind, **fields)

    async def go_offline(self):
        """Be kicked off QQ. The socket stays open, and only `heartbeat()` announces the return."""
        self.online = False
        reason = {"tag": "下线通知", "message": "你的帐号当前登录已失效，请重新登录。"}
        return await self._post("notice", notice_type="bot_offline", user_id=self.self_id, **reason)

    async def heartbeat(self, online=True):
        self.online = online
        fields = {"status": {"online": online, "good": True}, "interval": 30000}
        return await self._post("meta_event", meta_event_type="heartbeat", **fields)

    async def _post(self, post_type, **fields):
        common = {"time": int(time.time()), "self_id": self.self_id, "post_type": post_type}
        return await self.emit(common | fields)

    async def _message(self, kind, user, message, sender, **fields):
        segments = [text(message)] if isinstance(message, str) else message
        message_id = self._new_id()
        self._messages[message_id] = event = await self._post(
            "message",
            message_type=kind,
            user_id=user,
            sender={"user_id": user, "nickname": f"user{user}", "card": ""} | sender,
            message=segments,
            message_format="array",
            raw_message="".join(map(_to_cq, segments)).strip(),
            font=14,
            **dict.fromkeys(("message_id", "message_seq", "real_id"), message_id),
            **fields,
        )
        return event

    def _new_id(self):
        # Unordered and signed like LLBot's hashes; an odd multiplier never repeats one.
        return next(self._serial) * 0x9E3779B1 % 2**32 - 2**31

    # Actions

    async def _serve(self, socket):
        # Calls run concurrently, so that a hanging get_msg holds up nothing else.
        async with asyncio.TaskGroup() as tasks:
            answers = []
            with suppress(websockets.ConnectionClosed):
                async for frame in socket:
                    answers.append(tasks.create_task(self._answer(socket, json.loads(frame))))
            for answer in answers:
                answer.cancel()

    async def _answer(self, socket, request):
        call = Call(request["action"], request.get("params") or {})
        self.calls.append(call)
        self._changed.set()  # Waiters resume at our next await, by when a send has landed.
        status, retcode, data, wording = "ok", 0, None, ""
        try:
            data = await self._perform(call)
        except _Failure as failure:
            status, retcode, wording = "failed", failure.retcode, failure.wording
        answer = {"status": status, "retcode": retcode, "data": data, "stream": "normal-action"}
        answer |= {"message": wording, "wording": wording, "echo": request.get("echo", "")}
        with suppress(websockets.ConnectionClosed):
            await socket.send(json.dumps(answer))

    async def _perform(self, call):
        match call.action:
            case "send_private_msg" | "send_group_msg":
                return self._send(call, call.action.split("_")[1])
            case "send_msg":
                return self._send(call, call.params.get("message_type"))
            case "set_friend_add_request":
                if not (user := self._requests.get(str(call.params.get("flag")))):
                    raise _Failure("No such request")
                if call.params.get("approve") not in (False, "false"):
                    self.strangers.discard(user)
                    await self._post("notice", notice_type="friend_add", user_id=user)
            case "get_group_member_list":
                group = call.params["group_id"]
                members = self.stale_lists.get(group, self.members[group])
                return [{"user_id": user, "role": role} for user, role in members.items()]
            case "set_group_kick":
                group, user = call.params["group_id"], call.params["user_id"]
                if self.members[group].get(user) != "member":
                    raise _Failure("kick member failed")
                await self.leave(group, user, "kick")
            case "set_group_add_request":
                group, user = self._requests.pop(call.params["flag"])
                if call.params["approve"]:
                    await self.enter(group, user)
                else:
                    self.rejected.append((group, user))
            case "set_group_ban":
                who = call.params["group_id"], call.params["user_id"]
                (self.muted.add if call.params["duration"] else self.muted.discard)(who)
            case "upload_group_file" | "upload_private_file":
                self.files.append(b64decode(call.params["file"].removeprefix("base64://")))
            case "get_msg":
                await asyncio.sleep(86400 if self.get_msg_delay is None else self.get_msg_delay)
                if not (event := self._messages.get(int(call.params["message_id"]))):
                    raise _Failure("消息不存在")
                return event
            case _:
                raise _Failure(f"不支持的Api {call.action}", 1404)
        return None

    def _send(self, call, kind):
        chat = self._destination(call.params, kind)
        if not self.online or self.blocked:
            raise _Failure(BLOCKED if self.online else OFFLINE)
        for index, (when, delivered) in enumerate(self._time_outs):
            if when(call):
                del self._time_outs[index]
                if delivered:
                    self._deliver(chat, call.params)
                raise _Failure(TIMED_OUT)
        self._deliver(chat, call.params)
        return {"message_id": self._new_id()}

    def _destination(self, params, kind):
        user, group = int(params.get("user_id") or 0), int(params.get("group_id") or 0)
        if group and kind != "private":
            return self.groups[group]
        if not user or kind == "group":
            raise _Failure("请指定正确的 group_id 或 user_id")
        if user not in self.strangers:
            return self.inbox[user]
        if group:  # The leak: failing to find the recipient, NapCat posts to the group instead.
            return self.groups[group]
        raise _Failure(UNKNOWN_USER)

    def _deliver(self, chat, params):
        message = params["message"]
        if isinstance(message, str):
            literal = params.get("auto_escape") in (True, "true")
            message = [text(message)] if literal else list(_parse_cq(message))
        segments = message if isinstance(message, list) else [message]
        chat.append("".join(s["data"]["text"] for s in segments if s["type"] == "text"))
        self.effects += [s for s in segments if s["type"] != "text"]
