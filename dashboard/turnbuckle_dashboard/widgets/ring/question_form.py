"""The open question as a plain HTML form: picks, die boxes, and the button that plays them."""

from collections.abc import Iterable
from html import escape

from turnbuckle.table import DECLINE, Offer
from turnbuckle.table.questions import ChoiceQuestion, DiceQuestion
from turnbuckle.table.views import Corner
from turnbuckle_dashboard.widgets.ring.ringside import Ringside
from turnbuckle_dashboard.widgets.rule_notes import rule_anchor, rule_hover

ORDER_BUTTONS = {"when_it_helps": "From now on, when it helps", "never": "Never, and stop asking"}
MOST_BUTTONS = 9
# With more entrants than this to pick for, each gets a list only.
MOST_PICKING_IN_FULL = 4


def question_form(ringside: Ringside) -> str:
    view = ringside.view
    if not view.choices:
        question, buttons = _roll(ringside)
    elif view.is_declaration or len(view.choices[0].legal) > MOST_BUTTONS:
        question, buttons = _declaration(ringside)
    else:
        question, buttons = _choice(ringside, view.choices[0])
    undo = _button("Undo", "undo", key="U") if view.can_undo else ""
    return (
        f'<form autocomplete="off"><input type="hidden" name="revision" value="{view.revision}">'
        f'{question}<div class="tb-buttons">{buttons}{undo}</div></form>'
    )


def _button(label: str, action: str = "", looks: str = "", key: str = "") -> str:
    shortcut, hint = (f' aria-keyshortcuts="{key}"', f" <kbd>{key}</kbd>") if key else ("", "")
    return f'<button class="{looks}" name="action" value="{action}"{shortcut}>{label}{hint}</button>'


def _go(label: str) -> str:
    return _button(f"{label} <kbd>Enter</kbd>", looks="tb-primary tb-go")


def _declaration(ringside: Ringside) -> tuple[str, str]:
    view = ringside.view
    asked = {question.who: question for question in view.choices}
    rolls = {roll.who: roll for roll in _typeable(ringside)}
    present = [corner for corner in view.corners if corner.id in asked or corner.id in rolls]
    in_full = len(present) <= MOST_PICKING_IN_FULL
    pickers = "".join(
        "<fieldset>"
        + (_picker(ringside, corner, asked[corner.id], in_full) if corner.id in asked else "")
        + (_die_box(ringside, rolls[corner.id]) if corner.id in rolls else "")
        + "</fieldset>"
        for corner in present
    )
    playing = view.round and view.is_declaration and not any(each.is_reaction for each in view.choices)
    buttons = _go(f"Play round {view.round}" if playing else "Go on")
    if not view.waiting_on:
        buttons += _button("Play to the finish", "finish")
    return f'<div class="tb-pickers{"" if in_full else " tb-lists"}">{pickers}</div>', buttons


def _picker(ringside: Ringside, corner: Corner, question: ChoiceQuestion, in_full: bool) -> str:
    if question.sealed is not None:
        in_full, legend, blank = False, f"{corner.name} has declared", "Sealed. Change it…"
    elif question.covered:
        in_full, legend, blank = False, f"The app picks for {corner.name}", "Or pick yourself…"
    else:
        legend, blank = _addressed(corner, question), "Pick…"
    at_hand = [offer for offer in question.legal if in_full and not offer.group]
    listed = [offer for offer in question.legal if not in_full or offer.group]
    radios = "".join(
        f'<label title="{_workings(ringside, offer)}">'
        f'<input type="radio" name="pick/{escape(corner.id)}" value="{escape(offer.id)}"'
        f"{' checked' if offer.id == DECLINE else ''}>{_offer(offer, question)}</label>"
        for offer in at_hand
    )
    blank = f"Or one of {len(listed)} more…" if at_hand else blank
    more = _list(corner, listed, blank) if listed else ""
    return f"<legend>{escape(legend)}</legend>{radios}{more}{_barred(question) if in_full else ''}"


def _addressed(corner: Corner, question: ChoiceQuestion) -> str:
    text = question.prompt.text
    return text if corner.name in text else f"{corner.name}: {text}"


def _list(corner: Corner, offers: list[Offer], blank: str) -> str:
    groups: dict[str, list[str]] = {}
    for offer in offers:
        text = " · ".join(filter(None, (offer.label, _bonus(offer), _small_print(offer))))
        groups.setdefault(offer.group, []).append(f'<option value="{escape(offer.id)}">{escape(text)}</option>')
    options = "".join(
        f'<optgroup label="{escape(group)}">{"".join(each)}</optgroup>' if group else "".join(each)
        for group, each in groups.items()
    )
    return (
        f'<select name="listed/{escape(corner.id)}" aria-label="More choices for {escape(corner.name)}">'
        f'<option value="">{blank}</option></select><template>{options}</template>'
    )


def _barred(question: ChoiceQuestion) -> str:
    missing = [
        f"<li><b>{escape(each.label)}</b>: {escape(each.barred)}</li>" for each in question.barred if not each.group
    ]
    if not missing:
        return ""
    summary = f'<summary tabindex="-1">{len(missing)} not legal just now</summary>'
    return f"<details>{summary}<ul>{''.join(missing)}</ul></details>"


def _choice(ringside: Ringside, question: ChoiceQuestion) -> tuple[str, str]:
    prompt, corner = question.prompt, ringside.view.corner(question.who)
    secret = "<mark>secret</mark> " if prompt.secret else ""
    heading = f"<h3>{secret}{escape(_addressed(corner, question))} {rule_anchor(ringside.rules_id, prompt.rule)}</h3>"
    numbers = iter(range(1, MOST_BUTTONS + 1))
    keys = ["0" if offer.id == DECLINE else next(numbers) for offer in question.legal]
    offers = "".join(
        f'<button class="tb-offer{" tb-primary" if offer.id == question.advice else ""}" aria-keyshortcuts="{key}" '
        f'name="pick/{escape(corner.id)}" value="{escape(offer.id)}" title="{_workings(ringside, offer)}">'
        f"{_offer(offer, question)} <kbd>{key}</kbd></button>"
        for key, offer in zip(keys, question.legal, strict=True)
    )
    orders = "".join(_button(label, order) for order, label in ORDER_BUTTONS.items()) if question.is_reaction else ""
    return f"{heading}{_die_boxes(ringside, _typeable(ringside))}{offers}{_barred(question)}", orders


def _offer(offer: Offer, question: ChoiceQuestion) -> str:
    bonus = f"<code>{_bonus(offer)}</code> " if offer.sum else ""
    advised = ' <em title="What the app would pick">★</em>' if offer.id == question.advice else ""
    return f"{bonus}<span><b>{escape(offer.label)}</b>{advised} <small>{escape(_small_print(offer))}</small></span>"


def _bonus(offer: Offer) -> str:
    return f"{offer.sum.total:+g}".replace("-", "−") if offer.sum else ""


def _small_print(offer: Offer) -> str:
    # The bonus has a place of its own.
    detail = offer.detail.removeprefix(f"{_bonus(offer)} · ")
    return " · ".join(filter(None, (detail, *(f"{what} {chance:.0%}" for what, chance in offer.odds))))


def _workings(ringside: Ringside, offer: Offer) -> str:
    total = str(offer.sum) if offer.sum and offer.sum.terms else ""
    return escape("\n\n".join(filter(None, (total, rule_hover(ringside.rules_id, offer.rule)))))


def _roll(ringside: Ringside) -> tuple[str, str]:
    view = ringside.view
    typed = view.corner(view.dice[0].who).seat.dice == "typed"
    buttons = _go("Enter the dice") + _button("Let the app roll", "roll") if typed else _go("Roll")
    return _die_boxes(ringside, view.dice), buttons


def _typeable(ringside: Ringside) -> list[DiceQuestion]:
    return [roll for roll in ringside.view.dice if ringside.view.corner(roll.who).seat.dice != "app"]


def _die_boxes(ringside: Ringside, rolls: Iterable[DiceQuestion]) -> str:
    return f'<div class="tb-pickers">{"".join(_die_box(ringside, roll) for roll in rolls)}</div>'


def _die_box(ringside: Ringside, roll: DiceQuestion) -> str:
    corner = ringside.view.corner(roll.who)
    # Beside a pick, the purpose was worked out for a stand-in pick, and could mislead.
    purpose = f" <small>{escape(roll.purpose)}</small>" if roll.purpose and not ringside.view.choices else ""
    faces = f"1 to {roll.sides}" if roll.count == 1 else f"{roll.count} numbers, 1 to {roll.sides}"
    hint = faces if corner.seat.dice == "typed" else f"{faces}, or the app rolls"
    return (
        f'<label class="tb-die"><b>{escape(corner.name)}’s {roll.dice}</b>{purpose}'
        f'<input type="text" name="die/{escape(roll.who)}" placeholder="{hint}"></label>'
    )
