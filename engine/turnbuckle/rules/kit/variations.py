"""One more point, in any number on a sheet."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from pydantic import BaseModel

from turnbuckle.prose import in_words

PartT = TypeVar("PartT", bound=BaseModel)


def one_point_more(part: PartT, fields: Iterable[str]) -> Iterator[tuple[str, PartT]]:
    """Each field's title, and the part with that field raised. A field that holds others stands for them all."""
    for name in fields:
        field, value = type(part).model_fields[name], getattr(part, name)
        if isinstance(value, BaseModel):
            for title, raised in one_point_more(value, type(value).model_fields):
                yield title, part.model_copy(update={name: raised})
        elif all(value < limit.le for limit in field.metadata if hasattr(limit, "le")):
            yield field.title or in_words(name), part.model_copy(update={name: value + 1})
