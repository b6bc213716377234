"""Builds a wrestler through the screens, in a real browser."""

from playwright.sync_api import expect

from tests.support.browsing import breathe, drawn, type_in, visit


def build_wrestler(page, name, *, power=3, brawn=2, moves=("Lariat", "Body Slam", "Forearm Smash")):
    """Leaves the page on the new wrestler's profile. A league must be open."""
    visit(page, "Builder")
    type_in(page.get_by_label("Ring name", exact=True), name)
    type_in(page.get_by_label("Power", exact=True), power)
    expect(page.get_by_text(f"{power} of 5 spent")).to_be_visible()
    type_in(page.get_by_label("Brawn", exact=True), brawn)
    expect(page.get_by_text(f"{power + brawn} of 5 spent")).to_be_visible()

    page.get_by_role("tab", name="Maneuvers").click()
    for move in moves:
        drawn(page)
        move_list = page.get_by_role("combobox", name="Add from the move list")
        move_list.click()
        move_list.fill(f"{move} (")
        page.get_by_role("option", name=f"{move} (").first.click()
        expect(page.get_by_role("button", name="Remove", exact=True)).to_have_count(moves.index(move) + 1)

    page.get_by_role("tab", name="Feats").click()
    page.get_by_role("button", name="Indefatigable", exact=True).click()
    expect(page.get_by_text("1 of 4 spent")).to_be_visible()

    breathe(page)
    page.get_by_role("button", name="Add to the roster", exact=True).click()
    expect(page.get_by_role("button", name="Edit the sheet")).to_be_visible()
