"""Plays a bout of any small game from written-down picks and dice, until they run out."""

from contextlib import suppress
from random import Random

from turnbuckle.rules import rule_set
from turnbuckle.table import DECLINE, Entrant, Setup
from turnbuckle.table.automatic import AutomaticTable


class ScriptEnded(Exception):
    pass


def setup_of(rules_id, *sheets, **options):
    entrants = tuple(
        Entrant(id=sheet["name"].lower(), name=sheet["name"], side=side, sheet=sheet)
        for side, sheet in enumerate(sheets)
    )
    return Setup(rules=rules_id, rules_version=1, entrants=entrants, options=options)


class Played:
    """A round is a dict of (who, kind) to the answer, or to a list of them. A reaction left out is declined.

    A round's "before" is called with the bout as it starts. Every answer must be legal, unless it ends in "!".
    """

    narrating = True

    def __init__(self, setup, *rounds):
        self._rounds = [
            {key: list(given) if isinstance(given, list) else [given] for key, given in each.items()} for each in rounds
        ]
        self.lines, self.prompts, self.purposes, self.outcome = [], {}, {}, None
        self.bout = rule_set(setup.rules).ring(setup).bout(self)
        with suppress(ScriptEnded):
            self.outcome = self.bout.play()
        assert [(key, left) for each in self._rounds for key, left in each.items() if left] == []

    def __getitem__(self, who):
        return self.bout.by_id[who]

    @property
    def text(self):
        return "\n".join(line.text for line in self.lines)

    def offers(self, who, kind):
        return {offer.id: offer for offer in self.prompts[who, kind].offers}

    def start_round(self, number):
        self._now = self._rounds[number - 1] if number <= len(self._rounds) else None
        if self._now and self._now.get("before"):
            self._now["before"].pop()(self.bout)

    def roll(self, who, kind, sides, purpose=""):
        return self.roll_many(who, kind, 1, sides, purpose)[0]

    def roll_many(self, who, kind, count, sides, purpose=""):
        self.purposes[who, kind] = purpose
        faces = [self._now[who, kind].pop(0) for _ in range(count)]
        assert all(1 <= face <= sides for face in faces)
        return faces

    def choose(self, choice):
        self.prompts[choice.who, choice.kind] = choice.describe()
        if self._now is None:
            return None
        if choice.is_reaction and (choice.who, choice.kind) not in self._now:
            return DECLINE
        answer = self._now[choice.who, choice.kind].pop(0)
        assert answer.endswith("!") or answer in choice.options
        return answer.removesuffix("!")

    def declare(self, choices):
        answers = {choice.who: self.choose(choice) for choice in choices()}
        if self._now is None:
            raise ScriptEnded
        return answers

    def emit(self, line):
        self.lines.append(line)


class Overheard(AutomaticTable):
    narrating = True

    def __init__(self, rng):
        super().__init__(rng)
        self.lines = []

    def emit(self, line):
        self.lines.append(line)


def seeded_bouts(rules_id, count, **options):
    """The outcome and the lines of bouts between ready-made characters, with the app playing both."""
    rules, random = rule_set(rules_id), Random(rules_id)
    sheets = [sheet.model_dump(mode="json") for sheet in rules.ready_made()]
    for _ in range(count):
        table = Overheard(random)
        yield rules.ring(setup_of(rules_id, *random.sample(sheets, 2), **options)).bout(table).play(), table.lines
