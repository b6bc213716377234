import datetime as dt
from functools import partial

import pytest

from tests.support.by_post import postal_league, start, step
from turnbuckle.errors import BadInput
from turnbuckle.league import history
from turnbuckle.office import players
from turnbuckle.office.matches import Matches
from turnbuckle.office.matches.replies import forfeit, hand_to_the_app, let_the_app_reply, next_roll, take_reply
from turnbuckle.office.matches.waits import waits


@pytest.fixture
def league():
    return postal_league()


@pytest.mark.parametrize("dice", ["app", "beside_picks", "typed"])
def test_a_die_sent_with_a_sealed_move_waits_for_its_roll(league, dice):
    roll = next_roll(start(league, dice="app"), "ava", "move:Lariat")
    step(league, lambda match: match.reseat({"ava": match.saved.seat("ava").model_copy(update={"dice": dice})}))
    with pytest.raises(BadInput, match="1 to 20, not 21"):
        step(league, lambda match: take_reply(match, "ava", "move:Lariat", [21], roll))
    match = step(league, lambda match: take_reply(match, "ava", "move:Lariat", [15], roll)).match
    assert (match.waiting.on, match.transcript[-1].round) == (("bea",), 0)
    match = step(league, lambda match: take_reply(match, "bea", "move:Forearm")).match
    lariat = next(entry.line for entry in match.transcript if entry.line.text.startswith("Ava's Lariat"))
    assert lariat.sum.terms[0].value == 15


def test_the_latest_match_heads_the_desk_with_its_players_and_their_absences(league):
    today, matches = league.today, Matches(league)
    players.mark_away(league, "bea-player", today, today + dt.timedelta(3))
    start(league, "m1")
    start(league, "m2")
    matches.set_due("m2", today - dt.timedelta(2))
    late, other = waits(league)
    assert (late.match.id, late.days_late, other.days_late) == ("m2", 2, 0)
    assert [(each.name, each.player, bool(each.away)) for each in late.on] == [
        ("Ava", "ava_fan", False),
        ("Bea", "bea_fan", True),
    ]


def test_a_due_date_lasts_for_its_question_and_days_allowed_for_the_match(league):
    today, matches = league.today, Matches(league)
    start(league)
    matches.set_due("m1", today)
    matches.allow_days("m1", 3)
    assert step(league, partial(let_the_app_reply, who="ava")).due == today
    assert step(league, partial(let_the_app_reply, who="bea")).due == today + dt.timedelta(3)


def test_a_silent_player_is_played_by_the_app_or_forfeits(league):
    start(league)
    assert step(league, partial(hand_to_the_app, who="bea")).match.waiting.on == ("ava",)
    step(league, partial(forfeit, winners=["bea"]))
    assert [(result.finish, result.winners) for result in history(league.facts)] == [("forfeit", ("bea",))]
