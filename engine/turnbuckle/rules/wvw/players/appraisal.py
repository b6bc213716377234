"""What each of a wrestler's moves is worth against one opponent, as a change in the chance of winning."""

from __future__ import annotations

from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from turnbuckle.rules.wvw import chances
from turnbuckle.rules.wvw.chances import D20, Outlook
from turnbuckle.rules.wvw.match.prospects import HOLD_ESCAPES, PIN_ESCAPES, as_target, confirm_chance
from turnbuckle.rules.wvw.match.stipulations import OVER_THE_TOP, THROW_TO_THE_FLOOR
from turnbuckle.rules.wvw.vocabulary import Attribute

if TYPE_CHECKING:
    from turnbuckle.rules.wvw.match.ring import Corner
    from turnbuckle.rules.wvw.move import Move
    from turnbuckle.rules.wvw.profile import Profile

# Set by mirror matches among the ready-made wrestlers; benchmarks/players.py measures the result.
FALL = 0.5
PENALTY = 0.12
FAVOR = 0.025
FREE_ROUND = 0.07
OPPONENTS_HIT = 0.07
# A wrestler who is down tends to stay down for more than one attempt at a pin.
LASTING = 2.2
# The share of being prone that counts against a pinner, whose target is down too, and against a diver.
PINNERS_RISK = 0.1
DIVERS_RISK = 0.6
# A finisher's free counts are worth this much of a stun's, since the target can still fight the pin off.
UNSTUNNED = 0.7
# Penalties further apart than this change no decision, and a small range keeps the tables small.
WIDEST_GAP = 5


class Situation(NamedTuple):
    """All that the choice of a move depends on. Everything in it is in plain view."""

    # The opponent's penalty less their own.
    gap: int
    prone: bool
    foe_prone: bool
    # 0 if not stunned, 1 for this round, 2 for longer.
    foe_stunned: int
    foe_finished: bool
    has_favor: bool
    last_type: str
    repeats: int
    referee_blind: bool
    warned: bool
    confined_to: tuple[Attribute, ...]
    signatures_spent: tuple[str, ...]


class Appraisal:
    def __init__(self, mine: Corner, theirs: Corner) -> None:
        self.mine, self.theirs = mine.profile, theirs.profile
        self.rules = mine.ring.rules
        options = mine.ring.options
        self.confirm = confirm_chance(options)
        self.target = as_target(self.theirs, options, self.theirs.scores)
        standing = sorted((move.roll for move in theirs.moves.values() if not move.requires_prone), reverse=True)
        self.their_usual_roll = round(fmean(standing[:3])) if standing else 0
        self.their_pin_roll = _pin_roll(self.theirs)
        self.their_stunned_roll = sum(part[1] for part in self.theirs.while_stunned)
        self.my_usual_roll = max((move.roll for move in mine.moves.values() if not move.requires_prone), default=0)
        self._outlooks: dict[tuple[Move, int, int, bool], Outlook] = {}
        self._stakes: dict[int, tuple[float, float, float, float]] = {}

    def outlook(self, move: Move, edge: int, their_roll: int, stunned: bool) -> Outlook:
        key = (move, edge, their_roll, stunned)
        if key not in self._outlooks:
            lead = self.theirs.weight_mod - move.key_score if move.puts_down else 0
            ways = list(chances.hits(D20(move.roll + edge), D20(their_roll, 0, stunned), False, lead))
            self._outlooks[key] = chances.outlook(
                move, ways, move.key_score + move.weight_bonus, self.target, self.confirm
            )
        return self._outlooks[key]

    def fall(self, gap: int, attribute: Attribute, free: int, escapes: tuple[Attribute, ...] = PIN_ESCAPES) -> float:
        return _fall(self.mine, self.theirs, gap, attribute, free, escapes, self.confirm)

    def stakes(self, gap: int) -> tuple[float, float, float, float]:
        """What it is worth to have them prone, or prone and helpless, and what each costs the other way round."""
        if gap not in self._stakes:
            if self.rules.no_pins:
                return FREE_ROUND / 4, FREE_ROUND, FREE_ROUND / 4, FREE_ROUND
            theirs = [_fall(self.theirs, self.mine, -gap, "power", free, PIN_ESCAPES, self.confirm) for free in (1, 2)]
            self._stakes[gap] = (
                FALL * self.fall(gap, "power", 1) * _wins(_pin_roll(self.mine) + gap - self.their_usual_roll),
                FALL * self.fall(gap, "power", 2),
                FALL * theirs[0] * _wins(self.their_pin_roll - gap - self.my_usual_roll),
                FALL * theirs[1],
            )
        return self._stakes[gap]

    def worth(self, move: Move, now: Situation) -> float:
        down, helpless, my_down, _ = stakes = self.stakes(now.gap)
        stunned = now.foe_stunned > 0
        their_roll = self.their_stunned_roll if stunned else self.their_pin_roll if now.prone else self.their_usual_roll
        edge = max(-2 * WIDEST_GAP, now.gap - (now.repeats + 1 if move.type == now.last_type else 0))
        sight = self.outlook(move, edge, their_roll, stunned)

        fatigue = PENALTY / self.theirs.fatigue_threshold
        worth = sight.damage * fatigue + sight.big_blow * FAVOR + sight.put_down * self.theirs.weight * fatigue
        left_down = sight.put_down if move.puts_down else sight.lands * move.requires_prone
        if now.foe_stunned > 1 or move.finisher:
            worth += left_down * (helpless if now.foe_stunned > 1 else helpless * UNSTUNNED)
        else:
            worth += left_down * down * LASTING + sight.stun * (helpless - down if left_down else FREE_ROUND)
        worth += self._falls(move, now, sight)
        if not stunned:
            worth -= (1 - sight.hit) * (my_down * LASTING if now.prone else OPPONENTS_HIT)
        return worth - self._costs(move, now, sight, stakes)

    def _falls(self, move: Move, now: Situation, sight: Outlook) -> float:
        free = (self.mine.counts_for_a_stun if now.foe_stunned else 0) + 2 * move.finisher
        chance = 0.0
        if move.submission and not self.rules.no_submissions:
            chance += sight.hold * self.fall(now.gap, move.key, free, HOLD_ESCAPES)
        if (move.is_pin_attempt or move.immediate_pin) and not self.rules.no_pins:
            starts = sight.hit if move.is_pin_attempt else sight.put_down
            attribute: Attribute = "power" if move.is_pin_attempt else move.key
            chance += starts * self.fall(now.gap, attribute, free + 1 + 2 * now.foe_finished)
        if move.design is OVER_THE_TOP:
            chance += sight.put_down
        elif move.design is THROW_TO_THE_FLOOR:
            chance += sight.put_down * (1 - chances.success(self.target.reduction, 10)) ** (2 if now.foe_stunned else 3)
        return FALL * chance

    def _costs(self, move: Move, now: Situation, sight: Outlook, stakes: tuple[float, float, float, float]) -> float:
        _, _, my_down, my_helpless = stakes
        bruises = move.prone_self and not move.is_pin_attempt
        effort = move.effort + self.mine.weight * (1 if bruises else move.add_weight * (1 - sight.hit))
        cost = effort * PENALTY / self.mine.fatigue_threshold + FAVOR * move.finisher
        if move.prone_self and now.foe_stunned < 2:
            cost += (
                my_down
                * (sight.hit if now.prone else 1)
                * (PINNERS_RISK if move.is_pin_attempt else DIVERS_RISK * (1 - sight.stun))
            )
        if move.stun_self:
            blow = 0 if move.harmless else move.dice * (move.sides + 1) // 2 + move.key_score + move.weight_bonus
            dazed = 1 - chances.success(D20(self.mine.scores["brawn"]), blow) if blow > 0 else 0
            cost += (
                dazed
                * (1 if move.stun_self_on_hit else 1 - sight.hit)
                * (my_helpless if move.prone_self else FREE_ROUND)
            )
        watched = not (now.referee_blind or self.rules.no_disqualifications)
        if watched and move.flagrant:
            cost += 1
        elif watched and move.illegal:
            talk = D20(self.mine.scores["flair"] + max(self.mine.ranks("deception"), self.mine.ranks("presence")))
            cost += FALL * (sight.big_blow + 0.05) * (1 - chances.success(talk, 10 if now.warned else 5))
        return cost


def _pin_roll(profile: Profile) -> int:
    return max(move.roll for move in profile.moves.values() if move.is_pin_attempt)


@chances.remembered
def _wins(edge: int) -> float:
    return sum(chance for _, chance in chances.hits(D20(edge), D20(0), False, 0))


def _fall(
    attacker: Profile,
    defender: Profile,
    gap: int,
    attribute: Attribute,
    free: int,
    escapes: tuple[Attribute, ...],
    confirm: float,
) -> float:
    rolls = tuple(D20(defender.scores[name]) for name in escapes)
    return 1 - chances.best_survival(D20(attacker.scores[attribute] + gap), rolls, max(1, 3 - free), confirm)
