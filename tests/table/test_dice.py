from collections import Counter
from hashlib import sha256

import pytest

from turnbuckle.errors import BadInput
from turnbuckle.table.dice import read_faces, throw
from turnbuckle.table.inputs import QuestionId


def test_a_die_can_be_checked_from_the_seed_alone():
    expected = [int(sha256(f"s/3/ava/damage/1/{die}".encode()).hexdigest(), 16) % 6 + 1 for die in (1, 2)]
    assert list(throw("s", QuestionId(3, "ava", "damage", 1), 2, 6)) == expected


def test_every_face_comes_up_about_as_often():
    faces = Counter(throw("s", QuestionId(number, "ava", "maneuver", 1), 1, 20)[0] for number in range(4000))
    assert sorted(faces) == list(range(1, 21))
    assert all(150 < times < 250 for times in faces.values())


@pytest.mark.parametrize("typed", ["4 6", "4,6", " 4 + 6 ", "4; 6"])
def test_dice_are_read_however_they_are_separated(typed):
    assert read_faces(typed) == (4, 6)


@pytest.mark.parametrize("typed", ["four", "-3", "4.5", "²", "9" * 5000])
def test_what_is_not_a_die_is_refused(typed):
    with pytest.raises(BadInput, match="Ava's d20: type each die"):
        read_faces(typed, "Ava's d20")
