"""`nekobako init` and `nekobako check`."""

import errno
import os
import secrets
import socket
from collections.abc import Iterator
from pathlib import Path

from bot.adapters.qq.settings import QQSettings
from bot.config import Config
from bot.core.wording import Text, Wording, lines, render
from bot.faults import Fault
from storage import folder


def starter(language: str, token: str) -> str:
    return render(Text("starter-config", token=token), language) + "\n"


def write_starter(file: Path, language: str) -> Wording:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600, exist_ok=False)
        file.write_text(starter(language, secrets.token_hex(16)), "utf-8")
    except FileExistsError:
        raise Fault(Text("fault-config-exists", path=str(file))) from None
    except OSError as error:
        raise Fault(Text("fault-unwritable", path=str(file), reason=error.strerror or "")) from None
    return Text("init-done", path=str(file), url=QQSettings.model_construct().url)


async def examine(config: Config) -> Wording:
    config.games()
    _require_writable(config.data_dir.absolute())
    async with folder.reading(config.data_dir):
        pass
    if folder.is_served(config.data_dir):
        return lines(Text("check-running"), *directions(config))  # and has the port itself
    if config.qq:
        listen(config.qq).close()
    return lines(Text("check-passed"), *directions(config))


def directions(config: Config) -> Iterator[Wording]:
    if config.qq:
        yield Text("directions-qq", url=config.qq.url)
    if config.discord:
        link = config.discord.invite_link
        yield Text("directions-discord", url=link) if link else Text("directions-discord-odd-token")


def _require_writable(data_dir: Path) -> None:
    nearest = next(path for path in (data_dir, *data_dir.parents) if os.path.lexists(path))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        raise Fault(Text("fault-data-dir", path=str(nearest)))


def listen(qq: QQSettings) -> socket.socket:
    try:
        return qq.listen()
    except (OSError, TypeError) as error:  # TypeError: a host name that cannot be encoded
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise Fault(Text("fault-port-in-use", port=str(qq.port))) from None
        raise Fault(
            Text("fault-cannot-listen", host=qq.host, port=str(qq.port), reason=str(error))
        ) from None
