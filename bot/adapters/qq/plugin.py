"""The NoneBot plugin: OneBot v11 over a reverse WebSocket, with events kept in order.

NoneBot's own dispatch is left out on purpose. It logs the text of DMs, and it runs events
concurrently, so that a message which quotes another is overtaken by a later one.
"""

import asyncio
import hmac
import json
import logging
from contextlib import suppress
from itertools import count
from typing import Any, Protocol

from nonebot import get_driver
from nonebot.adapters.onebot.utils import get_auth_bearer
from nonebot.adapters.onebot.v11 import Adapter, ApiNotAvailable, Bot, Event
from nonebot.adapters.onebot.v11.utils import handle_api_result
from nonebot.drivers import URL, WebSocket, WebSocketServerSetup
from nonebot.exception import WebSocketClosed
from nonebot.plugin import PluginMetadata
from nonebot.utils import DataclassEncoder

from bot.adapters.qq import events
from bot.core.text.run_log import worded
from bot.core.text.wording import Text, render

__plugin_meta__ = PluginMetadata(
    name="nekobako",
    description="A game referee for group chats",
    usage="/help",
    type="application",
    supported_adapters={"~onebot.v11"},
)

POLICY_VIOLATION = 1008

_ENCODER = DataclassEncoder(check_circular=False)

log = logging.getLogger(__name__)


class Listener(Protocol):
    token: str

    def makes_way_for(self, account: str) -> bool: ...

    def connected(self, bot: Bot) -> None: ...

    def disconnected(self) -> None: ...

    def handle(self, event: Event) -> None: ...


class OrderedOneBot(Adapter):
    """Serves one account at a time. There is no HTTP route, since the token would not cover it."""

    listener: Listener

    def _setup(self) -> None:
        self._echoes = count(1)
        self._answers: dict[str, asyncio.Future[dict[str, Any]]] = {}
        for path in ("/onebot/v11/", "/onebot/v11/ws", "/onebot/v11/ws/"):
            self.setup_websocket_server(WebSocketServerSetup(URL(path), path, self._handle_ws))

    async def _handle_ws(self, websocket: WebSocket) -> None:
        account = websocket.request.headers.get("x-self-id", "")
        if objection := self._objection(websocket, account):
            log.warning(worded("log-connection-refused", why=worded(objection)))
            await websocket.close(POLICY_VIOLATION, render(Text(objection), "en"))
            return
        await websocket.accept()
        # After a network fault the old connection can look alive for a while longer.
        stale = self._let_go()
        bot = Bot(self, account)
        self.connections[account] = websocket
        self.bot_connect(bot)
        self.listener.connected(bot)
        try:
            for old in stale:
                with suppress(Exception):
                    await old.close()
            while self.connections.get(account) is websocket:
                self._dispatch(await websocket.receive())
        except WebSocketClosed:
            pass
        finally:
            if self.connections.get(account) is websocket:
                self._let_go()

    def _objection(self, websocket: WebSocket, account: str) -> str | None:
        request = websocket.request
        offered = get_auth_bearer(request.headers.get("authorization"))
        offered = offered or request.url.query.get("access_token", "")
        if not hmac.compare_digest(offered.encode(), self.listener.token.encode()):
            return "log-wrong-token"
        if not account.isdecimal():
            return "log-no-self-id"
        if not self.listener.makes_way_for(account):
            return "log-another-account"
        return None

    def _let_go(self) -> list[WebSocket]:
        stale = list(self.connections.values())
        self.connections.clear()
        for bot in list(self.bots.values()):
            self.bot_disconnect(bot)
            self.listener.disconnected()
        return stale

    async def _call_api(self, bot: Bot, api: str, **data: Any) -> Any:  # type: ignore[override]
        """Without NoneBot's log line and time limit. The listener has a shorter limit."""
        if (websocket := self.connections.get(bot.self_id)) is None:
            raise ApiNotAvailable
        echo = str(next(self._echoes))
        answer = self._answers[echo] = asyncio.get_running_loop().create_future()
        try:
            await websocket.send_text(
                _ENCODER.encode({"action": api, "params": data, "echo": echo})
            )
            return handle_api_result(await answer)
        finally:
            del self._answers[echo]

    def _dispatch(self, frame: str | bytes) -> None:
        try:
            data = json.loads(frame)
            if "post_type" not in data:
                if (answer := self._answers.get(data.get("echo"))) and not answer.done():
                    answer.set_result(data)
            elif event := events.message_in(data) or self.json_to_event(data):
                self.listener.handle(event)
        except Exception as error:
            # The error's own text could quote a DM.
            log.warning(worded("log-event-unreadable", why=type(error).__name__))


get_driver().register_adapter(OrderedOneBot)
