"""The `[qq]` section of the configuration. Importing it does not load NoneBot."""

import socket
from typing import Annotated

from pydantic import Field, SecretStr, field_validator

from bot.core.settings import Numeric, Section, secret

TOKEN_VARIABLES = ("NEKOBAKO_QQ_ACCESS_TOKEN", "ONEBOT_ACCESS_TOKEN")


class QQSettings(Section):
    host: Annotated[str, Field(min_length=1)] = "127.0.0.1"
    port: Annotated[int, Field(ge=1, le=65535), Numeric] = 8080
    access_token: Annotated[SecretStr, Field(validate_default=True)] = SecretStr("")
    send_interval: Annotated[float, Field(ge=0, le=60), Numeric] = 1.0

    @field_validator("access_token")
    @classmethod
    def _require_token(cls, written: SecretStr) -> SecretStr:
        return secret(written, TOKEN_VARIABLES)

    @property
    def url(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"ws://{host}:{self.port}/onebot/v11/ws"

    def listen(self) -> socket.socket:
        """Raises `OSError` here, where it can be explained, rather than inside the server."""
        family = socket.AF_INET6 if ":" in self.host else socket.AF_INET
        return socket.create_server((self.host, self.port), family=family)
