"""What `turnbuckle match verify` prints."""

from turnbuckle.cli.output import print_json, print_table, say
from turnbuckle.exchange.posts.dice_file import WHAT_IT_PROVES, DiceFile, Verification
from turnbuckle.table.inputs import Throw


def print_verification(file: DiceFile, found: Verification, *, compared: bool, every_die: bool, as_json: bool) -> None:
    rolled, typed = (sum(len(each.faces) for each in throws) for throws in (found.rolled, found.typed))
    if as_json:
        figures = {"hashes": found.hashes, "app_dice": rolled, "typed_dice": typed, "outcome": found.outcome}
        meddling = {"overrides": found.overrides, "taken_back": file.taken_back}
        print_json({"verified": not found.faults, "faults": found.faults, **figures, **meddling})
        return
    say(file.title)
    for playing, digest in enumerate(found.hashes):
        say(f"SHA-256 of the seed {f'after reopening {playing}' if playing else 'at the bell'}: {digest}")
    if not compared:
        say("Compare that with the thread, or give the posted one with --hash.")
    if every_die:
        _print_dice(file, "Rolled by the app:", found.rolled)
    _print_dice(file, "Typed in, which no seed can check:", found.typed)
    for override in found.overrides:
        say(f"The commissioner's override in {override}")
    if file.taken_back:
        say(f"Times that the commissioner took play back: {file.taken_back}.")
    if found.faults:
        say("\n".join(["NOT VERIFIED.", *found.faults]))
        return
    say(f"Verified: all {rolled} of the app's dice come from the seed.")
    say(f"Played again: {found.outcome}" if found.outcome else f"The outcome is NOT checked: {found.not_replayed}.")
    say(WHAT_IT_PROVES)


def _print_dice(file: DiceFile, heading: str, throws: list[Throw]) -> None:
    rows = []
    for each in throws:
        question, faces = each.question, " ".join(map(str, each.faces))
        rows.append(
            (question.round, file.names.get(question.who, question.who), question.kind, f"d{each.sides}", faces)
        )
    if rows:
        say(heading)
        print_table(("Round", "Who", "Roll", "Die", "Shows"), rows, (1, 2, 3, 4))
