"""A bout stepped one action at a time, with its dice written in the order that they are thrown."""

from turnbuckle.rules import rule_set
from turnbuckle.rules.kit.bout import _Finished
from turnbuckle.table import DECLINE, Entrant, Setup


def setup_of(rules_id, sheets, sides=None, options=None, **terms):
    entrants = tuple(
        Entrant(id=sheet["name"].lower(), name=sheet["name"], side=side, sheet=sheet)
        for side, sheet in zip(sides or range(len(sheets)), sheets, strict=True)
    )
    return Setup(rules=rules_id, rules_version=1, entrants=entrants, options=options or {}, terms=terms)


class Staged:
    """Answers are given by the kind of choice. A reaction left out is declined; one ending in "!" is an overrule."""

    narrating = True

    def __init__(self, setup):
        self.lines, self.prompts, self.outcome = [], {}, None
        self.bout = rule_set(setup.rules).ring(setup).bout(self)
        self.bout.round = 1

    def __getattr__(self, who):
        return self.bout.by_id[who]

    def run(self, step, *dice, **answers):
        self._dice = list(dice)
        self._answers = {kind: given.split() for kind, given in answers.items()}
        try:
            step()
        except _Finished as finished:
            self.outcome = finished.outcome
        assert (self._dice, [left for left in self._answers.values() if left]) == ([], [])
        return self

    def offers(self, kind):
        return {offer.id: offer for offer in self.prompts[kind].offers}

    def roll(self, who, kind, sides, purpose=""):
        assert self._dice, f"{who} rolls {purpose}"
        assert 1 <= self._dice[0] <= sides
        return self._dice.pop(0)

    def choose(self, choice):
        self.prompts[choice.kind] = choice.describe()
        if choice.is_reaction and not self._answers.get(choice.kind):
            return DECLINE
        answer = self._answers[choice.kind].pop(0)
        assert answer.endswith("!") or answer in choice.options
        return answer.removesuffix("!")

    def declare(self, choices):
        return {choice.who: self.choose(choice) for choice in choices()}

    def emit(self, line):
        self.lines.append(line)
