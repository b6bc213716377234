"""The good player."""

from __future__ import annotations

from math import floor
from random import Random
from typing import TYPE_CHECKING

from turnbuckle.rules.wvw.match import referee
from turnbuckle.rules.wvw.match.actions import Aid, Climb
from turnbuckle.rules.wvw.match.menu import Menu, attack_id, bar_to, double_team_partner
from turnbuckle.rules.wvw.match.ringside import DISTRACT, RUN_IN
from turnbuckle.rules.wvw.players.appraisal import FALL, OPPONENTS_HIT, WIDEST_GAP, Appraisal, Situation
from turnbuckle.rules.wvw.players.player import Player
from turnbuckle.table import DECLINE

if TYPE_CHECKING:
    from turnbuckle.rules.wvw.match.wrestler import Wrestler
    from turnbuckle.rules.wvw.move import Move


# Moves this close to the best are as good, and picking among them keeps a match from repeating itself.
AS_GOOD = 0.004
MOST_SITUATIONS_KEPT = 5000


def plays_the_heel(who: Wrestler) -> bool:
    """sheet.attitude: a Tweener plays the heel against a Face."""
    attitude = who.profile.sheet.attitude
    return attitude == "heel" or (attitude == "tweener" and who.foe.profile.sheet.attitude == "face")


class Tactician(Player):
    """Picks the move that most raises its chance of winning. A Face fights clean; a Heel cheats where it pays."""

    def __init__(self) -> None:
        self._appraisals: dict[str, Appraisal] = {}
        self._shortlists: dict[tuple[object, ...], tuple[float, list[Move]]] = {}

    def declare(self, who: Wrestler, rng: Random) -> str:
        if who.match.is_singles and not who.match.rules.climbing:
            _, moves = self._shortlist(who, who.foe)
            return moves[floor(rng.random() * len(moves))].id if moves else _anything(who)
        plans = self._plans(who, rng)
        return max(plans)[1] if plans else _anything(who)

    def _plans(self, who: Wrestler, rng: Random) -> list[tuple[float, str]]:
        """With others about, each opponent's best move competes with a tag or a climb."""
        menu, match = Menu(who), who.match
        opponents, partner = match.opponents(who), double_team_partner(who)
        plans = []
        for target in opponents:
            worth, moves = self._shortlist(who, target)
            if not moves:
                continue
            move = rng.choice(moves)
            if partner and not move.is_pin_attempt:
                move = next((joint for joint in who.corner.tag_finishers if not bar_to(who, joint, target)), move)
            joined = partner is not None and not move.is_pin_attempt
            worth += _urgency(who, target) + rng.random() * AS_GOOD * len(opponents)
            plans.append((worth, attack_id(who, move, target, joined=joined)))
        if match.rules.climbing and Climb.id in menu:
            knack = who.scores["athleticism"] + who.profile.ranks("athletics") - who.hindrance + 4 * who.foe.stunned
            chance = min(0.9, max(0.1, 0.4 + knack / 20))
            plans.append((FALL * chance ** (Climb.STEPS - who.steps) - OPPONENTS_HIT * (1 - chance), Climb.id))
        for mate in match.on_apron(who.side):
            fresher = (who.worn - mate.worn) / who.profile.fatigue_threshold
            if fresher > 0.6 and not (who.foe.prone or mate.stunned) and (tag := f"tag:{mate.id}") in menu:
                plans.append((OPPONENTS_HIT * fresher, tag))
        return plans

    def _shortlist(self, who: Wrestler, foe: Wrestler) -> tuple[float, list[Move]]:
        """The best moves against this opponent, and their worth. The same situation comes up again and again."""
        match = who.match
        gap = foe.hindrance - who.hindrance
        seen = (
            foe.id,
            gap if -WIDEST_GAP <= gap <= WIDEST_GAP else WIDEST_GAP if gap > 0 else -WIDEST_GAP,
            who.prone,
            foe.prone and who.legal and foe.legal,
            (2 if foe.stun_left else 1) if foe.stunned or foe.ambushed else 0,
            foe.finished_in == match.round - 1,
            who.favor > 0,
            who.last_type,
            1 if who.repeats else 0,
            match.referee.stunned or match.referee.distracted_in == match.round,
            who.warnings > 0,
            who.confined_to,
            _signatures_spent(who) if who.signatures_tried else (),
        )
        known = self._shortlists.get(seen)
        if known is None:
            if len(self._shortlists) >= MOST_SITUATIONS_KEPT:
                self._shortlists.clear()
            known = self._shortlists[seen] = self._weigh(who, foe, Situation(*seen[1:]))
        return known

    def _weigh(self, who: Wrestler, foe: Wrestler, now: Situation) -> tuple[float, list[Move]]:
        appraisal = self._appraisal(who, foe)
        clean = who.profile.sheet.attitude == "face" and not who.match.rules.no_disqualifications

        def usable(move: Move) -> bool:
            fouls = clean and (move.illegal or move.flagrant)
            return not (fouls or bar_to(who, move, foe) or (move.requires_prone and not now.foe_prone))

        moves = [move for move in who.corner.moves.values() if usable(move)]
        # A sheet with no way to put anyone down, or with nothing legal just now, borrows from the move list.
        if not moves or not any(move.puts_down for move in who.corner.moves.values()):
            moves += filter(usable, who.corner.listed_moves.values())
        worths = {move: appraisal.worth(move, now) for move in moves}
        best = max(worths.values(), default=0.0)
        return best, [move for move, worth in worths.items() if worth >= best - AS_GOOD]

    def _appraisal(self, who: Wrestler, foe: Wrestler) -> Appraisal:
        if foe.id not in self._appraisals:
            self._appraisals[foe.id] = Appraisal(who.corner, foe.corner)
        return self._appraisals[foe.id]

    def cheats(self, who: Wrestler, modifier: int | None) -> bool:
        if modifier is None:
            return plays_the_heel(who) or bool(who.match.rules.no_disqualifications)
        return modifier > 4 * who.warnings and plays_the_heel(who)

    def meddle(self, who: Wrestler) -> str:
        match = who.match
        allies = [ally for ally in match.order if ally.side == who.side and ally.legal]
        if not allies:
            return DECLINE
        ally, dirty = allies[0], who.profile.sheet.attitude != "face"
        if ally.prone and ally.stunned and who.place == "apron" and (dirty or not referee.is_watching(match)):
            return RUN_IN
        if ally.foe.prone and dirty:
            return (
                f"{DISTRACT}{match.referee.id if plays_the_heel(ally) and referee.is_watching(match) else ally.foe.id}"
            )
        if ally.prone and dirty and not ally.stunned:
            return f"{DISTRACT}{ally.foe.id}"
        return Aid.id if ally.prone or ally.foe.prone else DECLINE

    def rethink(self, who: Wrestler) -> Move | None:
        """Facing a finisher or a pin, take the surest roll."""
        foe = who.foe
        threat = foe.action.move if foe.action and foe.action.target is who else None
        if threat is None or not (threat.finisher or threat.is_pin_attempt) or foe is who.match.referee:
            return None
        declared = who.action.move if who.action else None
        surest = max(_own_moves(who), key=lambda move: move.roll, default=None)
        return surest if surest and declared and surest.roll >= declared.roll + 2 else None

    def sabotage(self, opponent: Wrestler) -> Move | None:
        """Swap a finisher or a pin for their clumsiest move, or any move for one that gets them disqualified."""
        if opponent.foe is opponent.match.referee:
            return None
        moves = _own_moves(opponent)
        if referee.is_watching(opponent.match) and (flagrant := [move for move in moves if move.flagrant]):
            return flagrant[0]
        threat = opponent.action.move if opponent.action else None
        if threat and (threat.finisher or threat.is_pin_attempt):
            return min((move for move in moves if not move.finisher), key=lambda move: move.roll, default=None)
        return None


def _signatures_spent(who: Wrestler) -> tuple[str, ...]:
    return tuple([name for name, tried in who.signatures_tried.items() if tried >= who.signature_tries])


def _anything(who: Wrestler) -> str:
    """With no move that it likes, the first action that leaves the referee alone."""
    menu = Menu(who)
    return next(id for id in menu if menu.entries[id].action.target is not who.match.referee)


def _own_moves(who: Wrestler) -> list[Move]:
    return [move for move in who.corner.moves.values() if not bar_to(who, move, who.foe)]


def _urgency(who: Wrestler, target: Wrestler) -> float:
    """many.save: stop a climber near the top, or someone who may pin a third wrestler for the match."""
    match = who.match
    if target.steps:
        return FALL * (target.steps / Climb.STEPS) ** 2
    down = [other for other in match.order if other.prone and other is not who and other.side != target.side]
    matters = any(match.scoring.ends_on_a_fall or other.side == who.side for other in down)
    return OPPONENTS_HIT if matters and not (target.stunned or match.rules.no_pins) else 0.0
