from random import Random

from turnbuckle.rules.wvw.building import check, random_sheet
from turnbuckle.rules.wvw.feats import FEATS
from turnbuckle.rules.wvw.flaws import FLAWS
from turnbuckle.rules.wvw.options import Options
from turnbuckle.rules.wvw.sheet import Sheet


def test_random_sheets_are_legal_and_complete_and_use_every_feat_and_flaw():
    sheets = [
        random_sheet(Random(seed), level=1 + seed % 13, role="wrestler" if seed % 2 else "manager")
        for seed in range(130)
    ]
    for sheet in sheets:
        checked = check(sheet, Options())
        assert checked.problems == ()
        assert {note.rule for note in checked.notes} <= {"sheet.attributes"}
        assert Sheet.model_validate_json(sheet.model_dump_json()) == sheet
    assert {take.feat for sheet in sheets for take in sheet.feats} == set(FEATS)
    assert {flaw for sheet in sheets for flaw in sheet.flaws} == set(FLAWS)


def test_one_seed_gives_one_sheet():
    assert random_sheet(Random(7), level=4) == random_sheet(Random(7), level=4) != random_sheet(Random(8), level=4)
