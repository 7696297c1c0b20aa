"""`nekobako` as a real process."""

import asyncio
import os
import socket
import subprocess
import sys
from pathlib import Path

TOKEN = "a-token-for-tests"
COMMAND = [sys.executable, "-m", "bot"]
ENVIRONMENT = {
    **{name: value for name, value in os.environ.items() if "NEKOBAKO" not in name},
    "ONEBOT_ACCESS_TOKEN": "",
    "PYTHONPATH": str(Path(__file__).parents[2]),
}


def nekobako(*arguments, input=""):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=input,
        capture_output=True,
        encoding="utf-8",
        env=ENVIRONMENT,
        timeout=120,
    )


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    def __init__(self, folder, send_interval=0, more_settings=""):
        self.port = free_port()
        self.config = folder / "config.toml"
        self.log = folder / "log.txt"
        self.process = None
        self.config.write_text(
            f'[qq]\nport = {self.port}\naccess_token = "{TOKEN}"\n'
            f"send_interval = {send_interval}\n[limits]\ncommands_per_minute = 0\n"
            f"{more_settings}"
        )

    async def start(self):
        with self.log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *COMMAND, "run", "--config", self.config, stdout=log, stderr=log, env=ENVIRONMENT
            )

    async def kill(self):
        if self.process and self.process.returncode is None:
            self.process.kill()
            await self.process.wait()
