"""The base of the models that every open table holds in memory."""

from functools import cache

from pydantic import BaseModel


class CompactModel(BaseModel):
    """Counts all its fields as set. pydantic's record of which were given can outweigh them."""

    def model_post_init(self, context: object) -> None:
        object.__setattr__(self, "__pydantic_fields_set__", _all_fields(type(self)))


@cache
def _all_fields(model: type[BaseModel]) -> set[str]:
    return set(model.model_fields)
