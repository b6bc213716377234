"""Plays a little past an open question, to learn which dice come next so that they can be typed in with it."""

from random import Random

from turnbuckle.table.choices import DECLINE, Choice
from turnbuckle.table.questions import DiceQuestion


class Stop(Exception):
    """Unwinds the rules: the table has nothing more to tell them."""


class Lookahead:
    """Collects one contest: rolls of one kind, one for each entrant. It uses no real die and no sealed answer."""

    def __init__(self) -> None:
        self.dice: list[DiceQuestion] = []

    def roll(self, question: DiceQuestion) -> list[int]:
        if any(seen.id.kind != question.id.kind or seen.who == question.who for seen in self.dice):
            raise Stop
        self.dice.append(question)
        # Middling and unequal, so as to set off no special result and no tie.
        return [max(1, question.sides // 2 - len(self.dice) % 2)] * question.count

    def choose(self, choice: Choice) -> str:
        if not choice.is_reaction:
            raise Stop
        # A routine one will most likely be answered by its advice, which may change the dice that follow.
        return choice.advise(Random(0)) if choice.routine and choice.matters else DECLINE
