"""Who plays each entrant, who rolls for them, and their standing orders."""

import streamlit as st

from turnbuckle.table.saved import DiceMode, Seat
from turnbuckle.table.steps import GuidedMatch
from turnbuckle.table.views import Corner
from turnbuckle_dashboard.widgets.actions import action_button
from turnbuckle_dashboard.widgets.ring.ringside import Ringside
from turnbuckle_dashboard.widgets.text import literal

DICE_MODES: dict[DiceMode, str] = {
    "app": "The app rolls",
    "beside_picks": "Typed beside the picks; the app rolls the rest",
    "typed": "Every die is typed in",
}
USUAL = "usual"
ORDERS = {USUAL: "Usual", "ask": "Always ask", "when_it_helps": "When it helps", "never": "Never"}


def seats(ringside: Ringside) -> None:
    reactions = ringside.matches.reactions(ringside.match_id)
    columns = st.columns(2)
    st.caption("The usual order is to ask when a choice could change something, unless the answer is routine.")
    for place, corner in enumerate(each for each in ringside.view.corners if each.id in reactions):
        with columns[place % 2], st.container(border=True):
            _seat(ringside, corner, reactions[corner.id])
    st.button("Let the app play to the finish", on_click=ringside.step, args=(GuidedMatch.play_out,))


def _seat(ringside: Ringside, corner: Corner, reactions: dict[str, str]) -> None:
    key, held, seat = ringside.key("seat", corner.id), st.session_state, corner.seat

    def reseat() -> None:
        given = seat.orders | {kind: held[f"{key}.order.{kind}"] for kind in reactions}
        orders = {kind: order for kind, order in given.items() if order != USUAL}
        changed = Seat(automatic=held[f"{key}.automatic"], dice=held[f"{key}.dice"], orders=orders)
        # A change made twice is the same change, so it needs no guard against a double click.
        ringside.step(lambda match: match.reseat({corner.id: changed}), guarded=False)

    st.toggle(f"Let the app play **{literal(corner.name)}**", seat.automatic, key=f"{key}.automatic", on_change=reseat)
    mode = list(DICE_MODES).index(seat.dice)
    st.selectbox("Dice", DICE_MODES, mode, DICE_MODES.__getitem__, key=f"{key}.dice", on_change=reseat)
    for kind, name in reactions.items():
        st.segmented_control(
            literal(name),
            ORDERS,
            default=seat.orders.get(kind, USUAL),
            required=True,
            format_func=ORDERS.__getitem__,
            key=f"{key}.order.{kind}",
            on_change=reseat,
        )
    if reactions:
        action_button(
            "Keep these orders for later matches",
            lambda: ringside.matches.keep_orders(ringside.match_id, corner.id),
            key=f"{key}.keep",
            done=f"{corner.name}'s later matches start with these orders.",
            type="tertiary",
        )
