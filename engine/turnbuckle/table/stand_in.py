"""Answers for the seats: the app's dice, its automatic players, and standing orders."""

from dataclasses import dataclass
from datetime import datetime

from turnbuckle.table import dice
from turnbuckle.table.choices import DECLINE, Choice
from turnbuckle.table.inputs import Answer, Giver, QuestionId, Throw
from turnbuckle.table.questions import ChoiceQuestion, DiceQuestion
from turnbuckle.table.saved import SavedMatch


@dataclass(frozen=True, slots=True)
class StandIn:
    """Each method gives None where a person must be asked."""

    match: SavedMatch
    now: datetime

    def throw(self, question: DiceQuestion) -> Throw | None:
        step = self.match.revision
        for held in reversed(self.match.held):
            if held.question == question.id and held.fits(question.count, question.sides):
                return held.model_copy(update={"step": step})
        if self.match.seat(question.who).dice == "typed":
            return None
        faces = dice.throw(self.match.seed, question.id, question.count, question.sides)
        return Throw(question=question.id, by="app", at=self.now, step=step, sides=question.sides, faces=faces)

    def answer(self, choice: Choice, question: QuestionId) -> Answer | None:
        if (by := self._answerer(choice, question)) is None:
            return None
        never = self.match.seat(choice.who).orders.get(choice.kind) == "never" and choice.is_reaction
        option = DECLINE if never else self._advice(choice, question)
        return Answer(question=question, by=by, at=self.now, step=self.match.revision, option=option)

    def put(
        self, choice: Choice, question: QuestionId, sealed: Answer | None = None, *, in_full: bool = False
    ) -> ChoiceQuestion:
        """The choice as a person is asked it."""
        advice = self._advice(choice, question)
        if choice.shortlist and not in_full:
            prompt = choice.shortlist(advice)
            options = tuple(offer.id for offer in prompt.offers if not offer.barred)
        else:
            prompt, options = choice.describe(), tuple(choice.options)
        covered = self._answerer(choice, question) is not None
        return ChoiceQuestion(question, prompt, options, advice, sealed.option if sealed else None, covered)

    def _answerer(self, choice: Choice, question: QuestionId) -> Giver | None:
        seat = self.match.seat(choice.who)
        order = seat.orders.get(choice.kind)
        if order not in (None, "ask"):
            return "standing_order"
        if order is None and seat.reacts_unasked and choice.is_reaction:
            return "standing_order"
        by_hand = order == "ask" or (question.round == 0 and self.match.bell_by_hand)
        return "app" if seat.automatic or (choice.routine and not by_hand) else None

    def _advice(self, choice: Choice, question: QuestionId) -> str:
        return choice.advise(dice.advice_stream(self.match.seed, question))
