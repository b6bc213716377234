from turnbuckle.rules.wvw.building import check
from turnbuckle.rules.wvw.options import Options
from turnbuckle.rules.wvw.sheet import Sheet

AVA = {
    "name": "Ava Steel", "role": "wrestler", "level": 3, "attitude": "face", "weight_lb": 140,
    "attributes": {"power": 3, "athleticism": 1, "brawn": 2, "instinct": 1, "flair": 1},
    "bonus_points": ["name", "gimmick", "theme"],
    "skills": {"presence": 4, "athletics": 3},
    "knowledge": {"power": 5},
    "talents": {},
    "feats": [
        {"feat": "finisher", "maneuver": "Steel Driver"},
        {"feat": "signature_move", "maneuver": "Lariat"},
        {"feat": "feat_of", "attribute": "power"},
        {"feat": "master", "type": "power"},
        "toughness", "indefatigable", "indefatigable", "potent_strike", "refocus",
    ],
    "flaws": ["cocky"],
    "flaw_for_attribute": False,
    "maneuvers": [
        {"name": "Steel Driver", "type": "power", "damage": "1d10", "modifiers": ["requires_lifting", "stunning"],
         "exertion": 1},
        {"name": "Lariat", "type": "power", "damage": "1d6", "modifiers": ["knockdown"]},
        {"name": "Forearm", "type": "brawling", "damage": "1d4"},
    ],
}  # fmt: skip

AVA_FIGURES = {
    "weight_mod": 2,
    "fatigue_threshold": 26,
    "submission_threshold": 12,
    "favor_cap": 4,
    "maneuvers": {
        "Steel Driver": {"modifier": -3, "roll": 2, "damage": "2d10+3"},
        "Lariat": {"modifier": -2, "roll": 4, "damage": "1d6+3"},
        "Forearm": {"modifier": 0, "roll": 2, "damage": "1d4+2"},
    },
}


def sheet(**fields):
    return Sheet.model_validate({"name": "Bea", **fields})


def move(name="Move", type="power", damage="1d4", modifiers=(), **more):
    return {"name": name, "type": type, "damage": damage, "modifiers": modifiers, **more}


def report(options=None, **fields):
    return check(sheet(**fields), Options(**options or {}))


def broken(options=None, **fields):
    """The ids of the rules that such a sheet breaks."""
    return [problem.rule for problem in report(options, **fields).problems]
