"""One player's reply at a time, and what a commissioner may do when it does not come."""

from collections.abc import Sequence

from turnbuckle.errors import BadInput
from turnbuckle.office.matches.record import MatchRecord
from turnbuckle.table.questions import ChoiceQuestion, DiceQuestion
from turnbuckle.table.saved import SavedMatch, Seat
from turnbuckle.table.steps import GuidedMatch

# It goes in the public play-by-play, so it does not say who was being asked.
NO_REPLY = "no reply came by the due date."


def next_roll(record: MatchRecord, who: str, option: str | None) -> DiceQuestion | None:
    """The roll of this round that an entrant would make next, after this pick or else the one that they have sealed.

    It is found by a rehearsal with other dice, so it gives nothing away.
    """
    saved = record.match
    if saved.waiting is None:
        return None
    if not saved.waiting.choices:
        return next((roll for roll in saved.waiting.dice if roll.who == who), None)
    seats = {each.id: Seat(automatic=True, dice="typed" if each.id == who else "app") for each in saved.setup.entrants}
    scratch = saved.model_copy(update={"seats": seats, "seed": "rehearsal", "held": []})
    rehearsal = record.model_copy(update={"match": scratch}).guided()
    rehearsal.answer({who: option} if option else {}, by="player")
    stopped = rehearsal.saved.waiting
    is_theirs = stopped and not stopped.choices and (stopped.id.who, stopped.id.round) == (who, saved.round)
    return stopped.dice[0] if stopped and is_theirs else None


def take_reply(
    match: GuidedMatch, who: str, option: str | None, faces: Sequence[int] = (), roll: DiceQuestion | None = None
) -> None:
    """The pick stays sealed until its declaration is complete, and the dice until the rules ask for that roll."""
    name = match.saved.name(who)
    if faces and roll is None:
        raise BadInput(f"dice: no roll of {name}'s follows that. Leave the dice empty.")
    if not (option or faces):
        raise BadInput(f"There is nothing to save: give {name}'s pick or dice.")
    match.answer({who: option} if option else {}, by="player", ahead={roll: faces} if roll and faces else {})


def let_the_app_reply(match: GuidedMatch, who: str) -> None:
    """This once."""
    if question := _question(match.saved, who):
        match.answer({who: question.advice}, by="app")
    else:
        match.answer(faces={who: None}, by="app")


def hand_to_the_app(match: GuidedMatch, who: str) -> None:
    match.reseat({who: match.saved.seat(who).model_copy(update={"automatic": True, "dice": "app"})})


def forfeit(match: GuidedMatch, winners: Sequence[str]) -> None:
    """With no winners, it is a no contest."""
    match.end("forfeit" if winners else "no_contest", winners, NO_REPLY)


def _question(saved: SavedMatch, who: str) -> ChoiceQuestion | None:
    return next((each for each in (saved.waiting.choices if saved.waiting else ()) if each.who == who), None)
