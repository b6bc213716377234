"""A small game that uses everything a table offers, so that the table is tested apart from any real rules."""

from datetime import UTC, datetime

from turnbuckle.table import (
    DECLINE,
    Choice,
    Entrant,
    Gauge,
    Line,
    Offer,
    Outcome,
    Prompt,
    Setup,
    Status,
    Sum,
    Term,
    Uses,
)
from turnbuckle.table.saved import SavedMatch, Seat
from turnbuckle.table.steps import GuidedMatch

NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)
KNOCKOUT = 20
RIVAL = {"ava": "bea", "bea": "ava"}
SETUP = Setup(
    rules="toy",
    rules_version=1,
    entrants=tuple(
        Entrant(id=who, name=who.title(), side=side, sheet={"weakness": f"{who}-sheet-secret"})
        for side, who in enumerate(RIVAL)
    ),
)


def ask(who, kind, options, *, barred=(), secret=False, matters=True, routine=False):
    offers = [Offer(option, option.title()) for option in options]
    offers += [Offer(option, option.title(), rule="toy.barred", barred="needs a hurt rival") for option in barred]
    prompt = Prompt(f"{who.title()}: {kind}?", f"toy.{kind}", tuple(offers), secret)
    return Choice(who, kind, options, lambda random: random.choice(options), lambda: prompt, matters, routine)


class Toy:
    """Both declare and roll a d20; the higher deals 2d6, which the other may block once."""

    def __init__(self, table, taunts=False, die=20):
        self.table, self.taunts, self.die = table, taunts, die
        self.hurt = dict.fromkeys(RIVAL, 0)
        self.blocks = dict.fromkeys(RIVAL, 1)
        self.round = 0

    def play(self):
        self.table.choose(ask("ava", "stance", ["high", "low"], routine=True))
        self.table.emit(Line("Bea has a planted-secret knee.", secret_to=("bea",)))
        while max(self.hurt.values()) < KNOCKOUT:
            self.round += 1
            self.table.start_round(self.round)
            self.exchange()
        return self.stop("knockout", (min(self.hurt, key=self.hurt.get),))

    def exchange(self):
        table = self.table
        if self.taunts:
            table.choose(ask("bea", "taunt", ["taunt", DECLINE]))
        moves = table.declare(lambda: [self.moves(who) for who in RIVAL])
        rolls = {who: table.roll(who, "attack", self.die, "the higher hits") for who in RIVAL}
        winner = max(rolls, key=rolls.get)
        target = RIVAL[winner]
        dealt = sum(table.roll_many(winner, "damage", 2, 6))
        if self.blocks[target]:
            block = ask(target, "block", ["block", DECLINE], secret=True, matters=dealt > 7)
            if table.choose(block) == "block":
                self.blocks[target], dealt = 0, 0
        self.hurt[target] += dealt
        table.emit(Line(f"{winner} hits a {moves[winner]}.", "toy.hit", winner, Sum((Term("2d6", dealt, "toy.hit"),))))

    def moves(self, who):
        if self.hurt[RIVAL[who]]:
            return ask(who, "move", ["jab", "kick", "slam"])
        return ask(who, "move", ["jab", "kick"], barred=["slam"])

    def status(self):
        return [
            Status(
                who,
                (Gauge("hurt", "Hurt", self.hurt[who], KNOCKOUT, shown_as="bar", charted=True),),
                (Uses("block", f"{who}-uses-secret", self.blocks[who], (who,)),),
            )
            for who in RIVAL
        ]

    def adjust(self, who, gauge, value):
        self.hurt[who] = value

    def stop(self, finish, winners):
        aftermath = {"bea": {"knee": "aftermath-secret"}}
        return Outcome(finish, winners, tuple(RIVAL[who] for who in winners), self.round, aftermath=aftermath)


def toy_match(seed="toy-seed", **seat):
    match = GuidedMatch(SavedMatch(setup=SETUP, seed=seed, seats=dict.fromkeys(RIVAL, Seat(**seat))), Toy, lambda: NOON)
    match.ring_bell()
    return match


def reloaded(match, seating=Toy):
    return GuidedMatch(SavedMatch.model_validate_json(match.saved.model_dump_json()), seating, lambda: NOON)
