"""Feats that change the sheet's own numbers, and need no decision."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from turnbuckle.rules.wvw.feats.feat import Feat
from turnbuckle.rules.wvw.vocabulary import Attribute, in_words

if TYPE_CHECKING:
    from turnbuckle.rules.wvw.profile import Profile
    from turnbuckle.rules.wvw.sheet import Sheet, Take


SENSES: tuple[Attribute, ...] = ("athleticism", "instinct")


class AttributeImprovement(Feat):
    id = "attribute_improvement"
    name = "Attribute Improvement"
    summary = "One more attribute point. The sheet's scores already include it."
    taken_for = "attribute"
    needs_level = 3
    limit = "per 3 levels"
    attribute_points = 1


class Expertise(Feat):
    id = "expertise"
    name = "Expertise"
    summary = "4 more skill ranks."
    limit = "any"
    ranks = 4


class HeatMachine(Feat):
    id = "heat_machine"
    name = "Heat Machine"
    summary = "Favor cap +1."
    needs_scores: ClassVar = {"flair": 1}
    limit = "any"
    favor_cap = 1


class HighPainThreshold(Feat):
    id = "high_pain_threshold"
    name = "High Pain Threshold"
    summary = "Submission threshold +2."
    limit = 5

    def compile(self, profile: Profile) -> None:
        profile.submission_threshold += 2 * len(self.takes)


class Indefatigable(Feat):
    id = "indefatigable"
    name = "Indefatigable"
    summary = "Fatigue threshold +2."
    limit = "any"

    def compile(self, profile: Profile) -> None:
        profile.fatigue_threshold += 2 * len(self.takes)


class Opportunist(Feat):
    id = "opportunist"
    name = "Opportunist"
    summary = "A stunned target gives 2 free counts, not 1, in pins and submissions."
    needs_attitude = "heel"

    def compile(self, profile: Profile) -> None:
        profile.counts_for_a_stun = 2


class RingSense(Feat):
    id = "ring_sense"
    name = "Ring Sense"
    summary = "While stunned, add half your Athleticism or Instinct to your Action Count."
    taken_for = "attribute"
    limit = 2

    @classmethod
    def other_needs(cls, sheet: Sheet, take: Take) -> list[tuple[bool, str]]:
        if take.attribute is None or take.attribute not in SENSES:
            return [(False, "Athleticism or Instinct as its attribute")]
        return [(sheet.attributes[take.attribute] >= 2, f"{in_words(take.attribute)} 2")]

    @classmethod
    def conflicts(cls, sheet: Sheet) -> list[str]:
        return cls.repeated(in_words(take.attribute or "") for take in sheet.takes(cls.id))

    @classmethod
    def senses(cls, sheet: Sheet) -> tuple[Attribute, ...]:
        taken = {take.attribute for take in sheet.takes(cls.id) if not cls.unmet_needs(sheet, take)}
        return tuple(sense for sense in SENSES if sense in taken)

    def compile(self, profile: Profile) -> None:
        for sense in self.senses(profile.sheet):
            profile.while_stunned += ((f"half {in_words(sense)}", profile.scores[sense] // 2, self.id),)


class CloseCall(Feat):
    id = "close_call"
    name = "Close Call"
    summary = "Stun rolls use the better of Brawn and your Ring Sense attribute."

    @classmethod
    def other_needs(cls, sheet: Sheet, take: Take) -> list[tuple[bool, str]]:
        return [(bool(RingSense.senses(sheet)), RingSense.name)]

    def compile(self, profile: Profile) -> None:
        profile.stun_attributes += RingSense.senses(profile.sheet)


class SpectacularEntrance(Feat):
    id = "spectacular_entrance"
    name = "Spectacular Entrance"
    summary = "Before the bell, Flair + Performance against 20 gains 1 Favor."
    needs_scores: ClassVar = {"flair": 1}
    needs_level = 6

    def compile(self, profile: Profile) -> None:
        profile.makes_entrance = True
