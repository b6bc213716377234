"""A sheet compiled once, before the bell: its numbers, its moves, and who acts at which moment."""

from __future__ import annotations

from typing import TYPE_CHECKING

from turnbuckle.rules.wvw.feats import FEATS, feats_at_work
from turnbuckle.rules.wvw.flaws import flaws_of
from turnbuckle.rules.wvw.maneuver import PIN_ATTEMPTS
from turnbuckle.rules.wvw.move import Move, Part
from turnbuckle.rules.wvw.traits import Moments, Trait
from turnbuckle.rules.wvw.vocabulary import ATTRIBUTES, KEY_ATTRIBUTE, SKILLS, Attribute, Knowledge, MoveType, Skill

if TYPE_CHECKING:
    from turnbuckle.rules.wvw.options import Options
    from turnbuckle.rules.wvw.sheet import Sheet

FAVOR_CAP = 4


def favor_cap(sheet: Sheet) -> int:
    """sheet.thresholds. A league's ledger asks this of every sheet, so it needs no profile."""
    raising = ((FEATS[take.feat], take) for take in sheet.feats if FEATS[take.feat].favor_cap)
    return FAVOR_CAP + sum(feat.favor_cap for feat, take in raising if not feat.unmet_needs(sheet, take))


class Profile:
    def __init__(self, sheet: Sheet, options: Options) -> None:
        self.sheet = sheet
        self.scores: dict[Attribute, int] = {attribute: sheet.attributes[attribute] for attribute in ATTRIBUTES}
        self.skills: dict[Skill, Part] = {skill: (skill.title(), self.ranks(skill), "roll.skill") for skill in SKILLS}
        self.best = max(ATTRIBUTES, key=self.scores.__getitem__)
        self.weight_mod = sheet.weight_mod(options.weight_base)
        # fatigue.weight and fatigue.athletic
        self.weight = max(0, self.weight_mod)
        self.athletic_effort = self.weight // 2

        self.fatigue_threshold = 20 + self.scores["brawn"]
        self.submission_threshold = 10 + self.scores["brawn"]
        self.favor_cap = favor_cap(sheet)
        self.makes_entrance = options.open_entrance
        self.stun_attributes: tuple[Attribute, ...] = ("brawn",)
        self.while_stunned: tuple[Part, ...] = ()
        self.counts_for_a_stun = 1
        self.moves = {design.name: Move(design, self) for design in (*sheet.maneuvers, *PIN_ATTEMPTS)}

        self.feats = feats_at_work(sheet)
        for feat in self.feats:
            feat.compile(self)
        # A Brawn of −20 is no legal sheet's, but such a sheet must still play.
        self.fatigue_threshold = max(1, self.fatigue_threshold)

        self.flaws = flaws_of(sheet, options)
        self.traits: tuple[Trait, ...] = (*self.feats, *self.flaws)
        self.at = Moments(self.traits)
        # flaw.invoke: a Flaw that nobody knows of has no moment.
        self.at_unscouted = Moments(self.feats)
        self.uses = {key: count for trait in self.traits for key, count in trait.uses().items()}

    def ranks(self, skill: Skill) -> int:
        return self.sheet.skills.get(skill, 0)

    def knowledge_ranks(self, knowledge: Knowledge) -> int:
        return self.sheet.knowledge.get(knowledge, 0)

    def knowledge_bonus(self, knowledge: Knowledge) -> int:
        """roll.skill"""
        return self.knowledge_ranks(knowledge) // 5

    def most_further_dice(self, move_type: MoveType) -> int:
        """move.dice"""
        return max(1, self.scores[KEY_ATTRIBUTE[move_type]], self.knowledge_ranks(move_type) // 2)
