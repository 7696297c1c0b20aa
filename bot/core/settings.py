"""The parts of the configuration that the core reads."""

from typing import Annotated, Any
from zoneinfo import ZoneInfo

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from pydantic_core import PydanticCustomError

from bot.core.wording import Language


def _not_a_switch(value: Any) -> Any:
    if isinstance(value, bool):
        raise PydanticCustomError("float_type", "float_type")
    return value


# A number in quotes is read as the number, but `true` is not read as 1.
Numeric = BeforeValidator(_not_a_switch)
Minutes = Annotated[float, Field(gt=0, le=7 * 24 * 60), Numeric]


class Section(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True
    )


class TableSettings(Section):
    """Each game extends this with its own, under a section of its name."""

    lobby_minutes: Minutes = 30


class Limits(Section):
    commands_per_minute: Annotated[int, Field(ge=0), Numeric] = 30


class Settings(Section):
    language: Language = "zh-CN"
    timezone: ZoneInfo | None = ZoneInfo("Asia/Shanghai")  # None is the machine's
    admins: tuple[Annotated[str, Field(pattern=r"^(qq|discord):[0-9]+$")], ...] = ()
    limits: Limits = Limits()
