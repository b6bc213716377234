"""The app's dice. Each throw depends only on the seed and its question, so undo cannot fish for a better one."""

import re
import secrets
from hashlib import sha256
from random import Random

from turnbuckle.errors import BadInput
from turnbuckle.table.inputs import QuestionId


def new_seed() -> str:
    return secrets.token_hex(16)


def seed_hash(seed: str) -> str:
    """Safe to publish at the bell: it proves later that the seed was not changed."""
    return sha256(seed.encode()).hexdigest()


def throw(seed: str, question: QuestionId, count: int, sides: int) -> tuple[int, ...]:
    """Die n is SHA-256 of "seed/round/who/kind/nth/n", modulo its sides, plus 1, which anyone can check."""
    digests = (sha256(f"{seed}/{question}/{die}".encode()).digest() for die in range(1, count + 1))
    return tuple(int.from_bytes(digest) % sides + 1 for digest in digests)


def advice_stream(seed: str, question: QuestionId) -> Random:
    """An automatic player's own randomness, which says nothing about the dice."""
    return Random(f"advice/{seed}/{question}")


def read_faces(text: str, where: str = "dice") -> tuple[int, ...]:
    """Dice as people type them.

    >>> read_faces("4, 6 + 1")
    (4, 6, 1)
    """
    words = re.findall(r"[^\s,;+]+", text)
    if not all(word.isdecimal() and len(word) < 10 for word in words):
        raise BadInput(f"{where}: type each die as a whole number, not {text.strip()[:40]!r}")
    return tuple(int(word) for word in words)
