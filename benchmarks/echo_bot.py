"""The yardstick for `benchmarks.speed`: a bare NoneBot bot that stores nothing."""

import sys

import nonebot
from nonebot.adapters.onebot.v11 import Adapter, MessageEvent

if __name__ == "__main__":
    nonebot.logger.remove()
    nonebot.init(driver="~fastapi", port=int(sys.argv[1]), _env_file=())
    nonebot.get_driver().register_adapter(Adapter)
    echo = nonebot.on_message()

    @echo.handle()
    async def repeat(event: MessageEvent) -> None:
        await echo.send(event.get_message())

    nonebot.run()
