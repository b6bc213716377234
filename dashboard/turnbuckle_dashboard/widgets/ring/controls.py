"""The open question: picks, die boxes, and the click that plays them."""

from functools import partial
from itertools import zip_longest

import streamlit as st

from turnbuckle.errors import BadInput
from turnbuckle.table import DECLINE, Offer
from turnbuckle.table.dice import read_faces
from turnbuckle.table.questions import ChoiceQuestion, DiceQuestion
from turnbuckle.table.saved import Order
from turnbuckle.table.steps import GuidedMatch
from turnbuckle_dashboard.widgets.ring.ringside import Ringside
from turnbuckle_dashboard.widgets.rule_notes import rule_help
from turnbuckle_dashboard.widgets.text import literal

MOST_BUTTONS = 9
MOST_RADIOS = 16
# With more entrants than this to pick for, each gets a searchable list.
MOST_PICKING_IN_FULL = 4
GO = "Mod+Enter"


def controls(ringside: Ringside) -> None:
    view = ringside.view
    with st.form(ringside.key("step"), border=False):
        if not view.choices:
            _roll(ringside)
        elif view.is_declaration or len(view.choices[0].legal) > MOST_BUTTONS:
            _declaration(ringside)
        else:
            _choice(ringside, view.choices[0])


def offer_text(offer: Offer) -> str:
    """An offer in plain text, for a list."""
    name = f"{offer.group}: {offer.label}" if offer.group else offer.label
    return " · ".join(filter(None, (name, _bonus(offer), _small_print(offer))))


def _bonus(offer: Offer) -> str:
    return f"{offer.sum.total:+g}".replace("-", "−") if offer.sum else ""


def _small_print(offer: Offer) -> str:
    return " · ".join(filter(None, (offer.detail, *(f"{what} {chance:.0%}" for what, chance in offer.odds))))


def _offer_label(offer: Offer) -> str:
    bonus = f"`{_bonus(offer)}` " if offer.sum else ""
    small_print = f" :small[{literal(text)}]" if (text := _small_print(offer)) else ""
    return f"{bonus}**{literal(offer.label)}**{small_print}"


def _workings(ringside: Ringside, question: ChoiceQuestion) -> str:
    """The app's pick, each bonus as a sum, why an offer is missing, and the rule."""
    offers = [offer for offer in question.prompt.offers if not offer.group]
    advised = [
        f"The app would pick **{literal(each.label)}**." for each in question.legal if each.id == question.advice
    ]
    workings = [
        f"- **{literal(offer.label)}**: {literal(offer.barred or str(offer.sum))}"
        for offer in offers
        if offer.barred or (offer.sum and offer.sum.terms)
    ]
    rule = rule_help(ringside.rules_id, question.prompt.rule) or ""
    return "\n\n".join(filter(None, (*advised, "\n".join(workings), rule)))


def _declaration(ringside: Ringside) -> None:
    view = ringside.view
    asked = {question.who: question for question in view.choices}
    rolls = {roll.who: roll for roll in _typeable(ringside)}
    present = [corner for corner in view.corners if corner.id in asked or corner.id in rolls]
    in_full = len(present) <= MOST_PICKING_IN_FULL
    across = min(len(present), 2 if in_full else 3)
    for row in zip_longest(*[iter(present)] * across):
        for column, corner in zip(st.columns(across) if across > 1 else [st.container()], row, strict=True):
            if corner is None:
                continue
            with column:
                if corner.id in asked:
                    _picker(ringside, asked[corner.id], in_full)
                if corner.id in rolls:
                    _die_box(ringside, rolls[corner.id])
    label = f"Play round {view.round}" if view.round and view.is_declaration else "Go on"
    _go(ringside, label)
    if not view.waiting_on:
        st.form_submit_button("Play to the finish", on_click=ringside.step, args=(GuidedMatch.play_out,))


def _picker(ringside: Ringside, question: ChoiceQuestion, in_full: bool) -> None:
    name = literal(ringside.name(question.who))
    offers = {offer.id: offer for offer in question.legal}
    if question.sealed is not None:
        in_full, label, placeholder = False, f":material/lock: **{name}** has declared", "Sealed. Change it…"
    elif question.covered:
        in_full, label, placeholder = False, f":material/smart_toy: The app plays **{name}**", "Or pick for it…"
    else:
        label, placeholder = f"**{literal(question.prompt.text)}**", "Pick…"
    at_hand = [offer.id for offer in offers.values() if not offer.group][:MOST_RADIOS] if in_full else []
    if at_hand:
        st.radio(
            label,
            at_hand,
            at_hand.index(DECLINE) if DECLINE in at_hand else None,
            lambda option: _offer_label(offers[option]),
            key=ringside.key("pick", question.who),
            help=_workings(ringside, question),
            width="stretch",
        )
    if listed := [option for option in offers if option not in at_hand]:
        st.selectbox(
            f"Something else for {name}" if at_hand else label,
            listed,
            None,
            lambda option: offer_text(offers[option]),
            key=ringside.key("listed", question.who),
            placeholder=f"Or one of {len(listed)} more…" if at_hand else placeholder,
            label_visibility="collapsed" if at_hand else "visible",
        )


def _choice(ringside: Ringside, question: ChoiceQuestion) -> None:
    secret = ":violet-badge[:material/visibility_off: secret] " if question.prompt.secret else ""
    st.markdown(f"{secret}**{literal(question.prompt.text)}**", help=_workings(ringside, question) or None)
    _die_boxes(ringside, _typeable(ringside))
    for number, offer in enumerate(question.legal, 1):
        st.form_submit_button(
            _offer_label(offer),
            key=ringside.key("offer", number),
            on_click=ringside.step,
            args=(partial(_answer, ringside, chosen=offer.id),),
            type="primary" if offer.id == question.advice else "secondary",
            shortcut="0" if offer.id == DECLINE else str(number),
            width="stretch",
            wrap=True,
        )
    if question.is_reaction:
        orders: dict[Order, str] = {"when_it_helps": "From now on, when it helps", "never": "Never, and stop asking"}
        with st.container(horizontal=True):
            for order, label in orders.items():
                change = partial(_give_order, question, order)
                st.form_submit_button(label, on_click=ringside.step, args=(change,), type="tertiary")


def _give_order(question: ChoiceQuestion, order: Order, match: GuidedMatch) -> None:
    seat = match.saved.seat(question.who)
    orders = {**seat.orders, question.id.kind: order}
    match.reseat({question.who: seat.model_copy(update={"orders": orders})})


def _roll(ringside: Ringside) -> None:
    view = ringside.view
    _die_boxes(ringside, list(view.dice))
    if view.corner(view.dice[0].who).seat.dice != "typed":
        _go(ringside, "Roll")
        return
    _go(ringside, "Enter the dice")
    change = partial(_answer, ringside, app_rolls=True)
    st.form_submit_button("Let the app roll", key=ringside.key("app"), on_click=ringside.step, args=(change,))


def _typeable(ringside: Ringside) -> list[DiceQuestion]:
    return [roll for roll in ringside.view.dice if ringside.view.corner(roll.who).seat.dice != "app"]


def _die_boxes(ringside: Ringside, rolls: list[DiceQuestion]) -> None:
    if rolls:
        with st.container(horizontal=True, vertical_alignment="bottom"):
            for roll in rolls:
                _die_box(ringside, roll)


def _die_box(ringside: Ringside, roll: DiceQuestion) -> None:
    corner = ringside.view.corner(roll.who)
    # Beside a pick, the purpose was worked out for a stand-in pick, and could mislead.
    purpose = f": {literal(roll.purpose)}" if roll.purpose and not ringside.view.choices else ""
    faces = f"1 to {roll.sides}" if roll.count == 1 else f"{roll.count} numbers, 1 to {roll.sides}"
    st.text_input(
        f":material/casino: **{literal(corner.name)}**’s {roll.dice}{purpose}",
        key=ringside.key("die", roll.who),
        placeholder=faces if corner.seat.dice == "typed" else f"{faces}, or the app rolls",
        autocomplete="off",
    )


def _go(ringside: Ringside, label: str) -> None:
    st.form_submit_button(
        label,
        key=ringside.key("go"),
        on_click=ringside.step,
        args=(partial(_answer, ringside),),
        type="primary",
        shortcut=GO,
        width="stretch",
    )


def _answer(ringside: Ringside, match: GuidedMatch, chosen: str | None = None, app_rolls: bool = False) -> None:
    view, held = ringside.view, st.session_state
    picks = {
        question.who: pick
        for question in view.choices
        if (
            pick := chosen
            or held.get(ringside.key("listed", question.who))
            or held.get(ringside.key("pick", question.who))
        )
    }
    faces: dict[str, tuple[int, ...] | None] = {}
    for roll in view.dice:
        typed = read_faces(held.get(ringside.key("die", roll.who), ""), f"{ringside.name(roll.who)}'s {roll.dice}")
        if typed or app_rolls:
            faces[roll.who] = typed or None
    if not picks and not faces:
        _refuse_an_empty_answer(ringside)
    match.answer(picks, faces)


def _refuse_an_empty_answer(ringside: Ringside) -> None:
    corners = [ringside.view.corner(who) for who in ringside.view.waiting_on]
    if not ringside.view.choices:
        if corners[0].seat.dice == "typed":
            raise BadInput(f"Type {corners[0].name}'s {ringside.view.dice[0].dice}, or let the app roll.")
    elif corners:
        raise BadInput(f"Pick for {' and '.join(corner.name for corner in corners)} first.")
