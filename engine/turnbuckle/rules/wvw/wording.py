"""A sheet's entries in words."""

from turnbuckle.rules.wvw.feats import FEATS
from turnbuckle.rules.wvw.flaws import FLAWS
from turnbuckle.rules.wvw.maneuver import MODIFIERS, Maneuver
from turnbuckle.rules.wvw.options import Options
from turnbuckle.rules.wvw.sheet import Sheet, Take
from turnbuckle.rules.wvw.vocabulary import in_words


def taken_for(take: Take) -> str:
    return ", ".join(take.maneuver_names) or in_words(take.attribute or take.type or "")


def take_title(take: Take) -> str:
    feat = FEATS[take.feat]
    name = feat.name_for(take)
    # A name such as "Feat of Cunning" already says what it was taken for.
    return f"{name}: {taken_for(take)}" if feat.taken_for and name == feat.name else name


def switched_off(sheet: Sheet, take: Take) -> bool:
    return bool(FEATS[take.feat].unmet_needs(sheet, take))


def flaw_choices(options: Options) -> list[str]:
    return list(dict.fromkeys((*FLAWS, *options.own_flaws)))


def flaw_words(flaw: str, options: Options) -> tuple[str, str]:
    """A Flaw's name and its effect."""
    if flaw in FLAWS:
        return FLAWS[flaw].name, FLAWS[flaw].summary
    return flaw, options.own_flaws.get(flaw, "The league has no such Flaw.")


def effects(maneuver: Maneuver) -> str:
    exertion = [f"Exertion {maneuver.exertion}"] if maneuver.exertion else []
    return " · ".join([*(MODIFIERS[row].label for row in maneuver.modifiers), *exertion, *["Weapon"] * maneuver.weapon])


def feats_on(sheet: Sheet, maneuver: Maneuver) -> list[str]:
    return [FEATS[take.feat].name for take in sheet.feats if maneuver.name in take.maneuver_names]
