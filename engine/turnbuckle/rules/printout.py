"""A sheet laid out for reading, in plain text that a page, a printer or a post can each dress in its own way."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel

from turnbuckle.prose import in_words, with_minus


@dataclass(frozen=True, slots=True)
class Listing:
    title: str
    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Printout:
    # Such as "Level 3 wrestler, 140 lb".
    billing: str = ""
    # Each of these two is by its label: a figure that stands alone, and a short list in words.
    scores: dict[str, str] = field(default_factory=dict)
    lines: dict[str, str] = field(default_factory=dict)
    listings: tuple[Listing, ...] = ()


def plain_printout(sheet: BaseModel, figures: Mapping[str, Any]) -> Printout:
    """The sheet's own numbers and the figures derived from them. Its named things are left to the figures' tables."""
    derived = {name.lower() for name in figures}
    own = [(name, value) for name, value in sheet if name not in {"name", "rules", *derived}]
    scores = {_title(sheet, name): _word(value) for name, value in own if type(value) in (int, str)}
    scores |= {field_label(name): cell_text(value) for name, value in figures.items() if not isinstance(value, dict)}
    parts = {_title(sheet, name): ", ".join(_held(part, derived)) for name, part in own if _is_all_numbers(part)}
    listings = (_listing(name, rows) for name, rows in figures.items() if isinstance(rows, dict) and rows)
    return Printout("", scores, {label: told for label, told in parts.items() if told}, tuple(listings))


def _is_all_numbers(part: object) -> bool:
    return isinstance(part, BaseModel) and all(isinstance(value, int) for _, value in part)


def _held(part: BaseModel, derived: set[str]) -> Iterator[str]:
    for name, value in part:
        if value and name not in derived:
            yield _title(part, name) if value is True else f"{_title(part, name)} {value}"


def _listing(name: str, rows: Mapping[str, Mapping[str, object]]) -> Listing:
    headings = tuple(map(field_label, (name, *next(iter(rows.values())))))
    return Listing(
        field_label(name), headings, tuple((entry, *map(cell_text, row.values())) for entry, row in rows.items())
    )


def _title(model: BaseModel, name: str) -> str:
    return type(model).model_fields[name].title or field_label(name)


def field_label(name: str) -> str:
    return in_words(name) if name.islower() else name


def _word(value: object) -> str:
    return field_label(value) if isinstance(value, str) else cell_text(value)


def cell_text(value: object) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return with_minus(value) if isinstance(value, int | float) else str("" if value is None else value)
