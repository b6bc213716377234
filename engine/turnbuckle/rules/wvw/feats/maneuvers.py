"""Feats that make particular maneuvers a wrestler's own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from turnbuckle.rules.wvw.feats.feat import Feat

if TYPE_CHECKING:
    from turnbuckle.rules.wvw.profile import Profile
    from turnbuckle.rules.wvw.sheet import Sheet


MOVESET_SIZE = 3


class Finisher(Feat):
    id = "finisher"
    name = "Finisher"
    summary = "Costs 1 Favor an attempt. One more damage die, +1 if it has its own name, and 2 free counts."
    locks_design = True
    may_be_unnamed = True
    taken_for = "maneuver"
    limit = "per 3 levels"

    @classmethod
    def conflicts(cls, sheet: Sheet) -> list[str]:
        return cls.repeated(take.maneuver for take in sheet.takes(cls.id))

    def compile(self, profile: Profile) -> None:
        for take in self.takes:
            if move := profile.moves.get(take.maneuver or ""):
                move.make_finisher(named=take.named)


class SignatureMove(Feat):
    id = "signature_move"
    name = "Signature Move"
    summary = "+2 on its roll. It may be attempted Flair + Favor at the bell times a match, at least once."
    taken_for = "maneuver"
    limit = "per 3 levels"

    @classmethod
    def conflicts(cls, sheet: Sheet) -> list[str]:
        picks = [take.maneuver for take in sheet.takes(cls.id)]
        finishers = [take.maneuver for take in sheet.takes(Finisher.id)]
        both = [f"{pick} is a finisher, so it cannot be a signature move." for pick in picks if pick in finishers]
        return cls.repeated(picks) + both

    def compile(self, profile: Profile) -> None:
        for take in self.takes:
            if move := profile.moves.get(take.maneuver or ""):
                move.signature = True
                move.add("signature", 2, self.id)


class Moveset(Feat):
    id = "moveset"
    name = "Moveset"
    summary = "+1 on the rolls of three maneuvers."
    most_redesign = 1
    taken_for = "maneuvers"
    limit = "per 3 levels"

    @classmethod
    def conflicts(cls, sheet: Sheet) -> list[str]:
        sets = [take.maneuvers for take in sheet.takes(cls.id)]
        miscounted = [
            f"A Moveset is {MOVESET_SIZE} maneuvers, not {len(names)}." for names in sets if len(names) != MOVESET_SIZE
        ]
        return miscounted + cls.repeated(name for names in sets for name in names)

    def compile(self, profile: Profile) -> None:
        for take in self.takes:
            for name in take.maneuvers:
                if move := profile.moves.get(name):
                    move.add("moveset", 1, self.id)
