"""How long a table of eighteen waits for the bot at QQ's default pace: python -m benchmarks.pacing

`nekobako run` serves the fake NapCat through the deal and two rounds, in real time.
"""

import asyncio
import re
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.adapters.qq.settings import QQSettings
from tests.support.napcat import FakeNapCat
from tests.support.process import TOKEN, Server

GROUP, HOST = 777, 500
SEATS = range(1, 19)
INTERVAL = QQSettings.model_fields["send_interval"].default


class Stopwatch(FakeNapCat):
    def __init__(self, port: int) -> None:
        super().__init__(port, TOKEN)
        self._arrivals: list[tuple[float, int]] = []  # the time and the chat

    def holders(self, role: str) -> list[int]:
        cards = {seat: re.findall("号 · 身份：(.+)", self._told(seat)) for seat in SEATS}
        return [seat for seat, roles in cards.items() if roles[-1] == role]

    async def settle(self) -> None:
        seen = -1
        while seen < len(self._arrivals):
            seen = len(self._arrivals)
            await asyncio.sleep(2.5 * INTERVAL)

    async def time(self, title: str, command: str) -> None:
        await self.settle()
        self._arrivals.clear()
        start = time.monotonic()
        await self.group(GROUP, HOST, command)
        await self.settle()
        in_group = max(at for at, chat in self._arrivals if chat == GROUP) - start
        chats, last = {chat for _, chat in self._arrivals}, self._arrivals[-1][0] - start
        print(f"| {title} | {len(self._arrivals)} | {len(chats)} | {in_group:.1f} | {last:.1f} |")

    def _told(self, seat: int) -> str:
        return "\n".join(self.inbox[HOST + seat])

    def _deliver(self, chat: list[str], params: dict) -> None:
        super()._deliver(chat, params)
        self._arrivals.append((time.monotonic(), params.get("group_id") or params["user_id"]))


async def play(napcat: Stopwatch) -> None:
    await napcat.group(GROUP, HOST, "/new")
    for seat in SEATS:
        await napcat.group(GROUP, HOST + seat, "/join")
    print("| Moment | Messages | Chats | To the group, s | To the last player, s |")
    print("|---|---|---|---|---|")
    await napcat.time("The deal", "/start")
    killer, detective, civilians = (napcat.holders(role) for role in ("杀手", "侦探", "平民"))
    for number in (1, 2):
        await napcat.private(HOST + killer[0], f"刀 {civilians.pop()}")
        await napcat.private(HOST + detective[0], f"验 {killer[number]}")
        await napcat.time(f"Dawn {number}", "/mod advance")
        await napcat.group(GROUP, HOST + detective[0], f"/投 {killer[number]}")
        await napcat.time(f"Nightfall {number + 1}", "/mod advance")


async def main(folder: Path) -> None:
    server = Server(folder, INTERVAL)
    napcat = Stopwatch(server.port)
    await server.start()
    try:
        await napcat.connect()
        await play(napcat)
    finally:
        await napcat.disconnect()
        await server.kill()


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
