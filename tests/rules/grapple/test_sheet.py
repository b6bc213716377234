from random import Random

import pytest

from turnbuckle.errors import BadInput
from turnbuckle.rules.grapple import RULES
from turnbuckle.rules.grapple.charts import CHARTS
from turnbuckle.rules.grapple.game import random_sheet
from turnbuckle.rules.grapple.options import Options
from turnbuckle.rules.rulebook import rulebook


def sheet(**fields):
    return RULES.read_sheet({"name": "Ava", **fields})


def chapter_rows(title):
    (chapter,) = [section for section in rulebook("grapple").sections if section.title == title]
    rows = [line for line in chapter.markdown.splitlines() if line.startswith("|")][2:]
    return [[cell.strip() for cell in row.strip("|").split("|")] for row in rows]


@pytest.mark.parametrize(
    ("group", "by_level"),
    [
        ("warrior", [20, 19, 18, 17, 16, 15, 14, 13, 12, 11]),
        ("priest", [20, 20, 20, 18, 18, 18, 16, 16, 16, 14]),
        ("rogue", [20, 20, 19, 19, 18, 18, 17, 17, 16, 16]),
        ("wizard", [20, 20, 20, 19, 19, 19, 18, 18, 18, 17]),
    ],
)
def test_thac0_goes_by_class_group_and_level(group, by_level):
    assert [sheet(class_group=group, level=level).thac0 for level in range(1, 11)] == by_level


def test_the_attackers_armor_costs_them():
    costs = {0: "none padded leather hide", -1: "studded_leather", -2: "chain_mail ring_mail scale_mail"}
    costs |= {-5: "banded_mail splint_mail plate_mail", -8: "field_plate", -10: "full_plate"}
    for cost, armors in costs.items():
        assert {sheet(armor=armor).armor_penalty for armor in armors.split()} == {cost}


def test_every_strength_has_the_rulebooks_bonuses():
    checked = 0
    for band, to_hit, damage in chapter_rows("Strength"):
        ends = [int(end) or 100 for end in band.removeprefix("18/").split("–")]
        for score in range(ends[0], ends[-1] + 1):
            strong = sheet(strength=18, percentile=score) if "/" in band else sheet(strength=score)
            assert strong.strength_bonus == (int(to_hit.replace("−", "-")), int(damage.replace("−", "-")))
            checked += 1
    assert checked == 125


def test_the_charts_are_the_rulebooks():
    assert [row[1:] for row in chapter_rows("The charts")] == [
        [f"{strike.name} {strike.damage:g}{' + Str' * strike.adds_strength}", f"{hold.name} {hold.damage:g}", move.name]
        for strike, hold, move in zip(*CHARTS.values(), strict=True)
    ]


def test_a_sheet_is_read_as_people_type_it():
    typed = sheet(class_group="Rogue", armor="Chain Mail", strength=18, percentile="00", personal_impact="ddt")
    assert (typed.class_group, typed.armor, typed.personal_impact) == ("rogue", "chain_mail", "DDT")
    assert typed.strength_written == "18/00"


@pytest.mark.parametrize(
    ("fields", "refusal"),
    [
        ({"strength": 26}, "strength"),
        ({"level": True}, "level"),
        ({"personal_hold": "Chop"}, "personal_hold"),
        ({"substitute": {"damage": "lots"}}, "substitute.damage: write it like"),
        ({"substitute": {"damage": ""}}, "substitute.damage: write it like"),
        ({"weapon": {"damage": "0d6"}}, "weapon.damage: throw 1 to 10 dice"),
        ({"rules": "d12"}, "this is a d12 sheet"),
    ],
)
def test_a_sheet_that_cannot_be_read_names_its_field(fields, refusal):
    with pytest.raises(BadInput, match=refusal):
        sheet(**fields)


def test_a_percentile_needs_strength_18_and_a_personal_move_needs_a_slot():
    report = RULES.check(sheet(strength=17, percentile=50, personal_hold="Bear Hug"), Options())
    assert [problem.rule for problem in report.problems] == ["grapple.sheet", "grapple.specialist"]


def test_any_class_may_specialise_beside_a_punch():
    report = RULES.check(sheet(class_group="wizard", slots=2, substitute={}, personal_hold="Bear Hug"), Options())
    assert report.legal
    assert len(report.notes) == 2


def test_a_random_sheet_is_legal():
    assert all(RULES.check(random_sheet(Random(seed), 1 + seed % 20), Options()).legal for seed in range(200))
