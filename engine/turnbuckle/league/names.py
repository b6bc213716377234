"""Names that differ only by case, accents, spaces or quote marks are one name."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

NEAR_MISS_SCORE = 75

_QUOTE_MARKS = "'\"`\u00b4\u2018\u2019\u201a\u201b\u201c\u201d\u201e\u201f\u00ab\u00bb\u2039\u203a\u02bc\u2032\u2033"
# Only the accents of alphabets: in Japanese or Hindi, a mark makes another syllable.
_ACCENTS = "".join(map(chr, range(0x300, 0x370)))
_UNQUOTED = str.maketrans("", "", _QUOTE_MARKS)
_UNACCENTED = str.maketrans("øłđħ\u0131", "oldhi", _ACCENTS + _QUOTE_MARKS)


@lru_cache(maxsize=16_384)
def name_key(name: str) -> str:
    """What every spelling of one name has in common."""
    plain = unicodedata.normalize("NFKD", name.translate(_UNQUOTED)).casefold().translate(_UNACCENTED)
    key = "".join(char for char in plain if not char.isspace() and unicodedata.category(char) != "Cf")
    return key or name.strip()


def near_misses(name: str, known: Iterable[str], limit: int = 3) -> list[str]:
    """The known names that this one may be a slip for, likeliest first."""
    from rapidfuzz import fuzz, process

    found = process.extract(
        name, list(known), scorer=fuzz.WRatio, processor=name_key, score_cutoff=NEAR_MISS_SCORE, limit=limit
    )
    return [near for near, _, _ in found]
