import pytest

from tests.rules.wvw.building.samples import broken
from turnbuckle.rules.wvw.building import check, move_list, ready_made
from turnbuckle.rules.wvw.options import Options


def test_the_whole_move_list_is_legal_on_a_blank_sheet():
    assert len(move_list()) >= 80
    assert broken(maneuvers=move_list()) == []


def test_the_ready_made_characters_differ():
    wrestlers = [each for each in ready_made() if each.role == "wrestler"]
    assert len({each.attributes for each in wrestlers}) == len(wrestlers) >= 14
    assert {each.level for each in wrestlers} == {1, 2, 3, 4, 5, 6}
    assert len(ready_made()) - len(wrestlers) == 2


@pytest.mark.parametrize("sheet", ready_made(), ids=lambda sheet: sheet.name)
def test_a_ready_made_character_is_legal_and_complete(sheet):
    checked = check(sheet, Options())
    assert (checked.problems, checked.notes) == ((), ())
    assert any("knockdown" in maneuver.modifiers for maneuver in sheet.maneuvers)
    assert len({maneuver.type for maneuver in sheet.maneuvers}) >= 2
