"""A round by post in a real browser: two pasted replies, and the post that comes of them."""

from playwright.sync_api import expect

from tests.support.by_post import postal_league, start


def paste(page, message):
    page.get_by_label("Their message").fill(message)
    page.get_by_role("button", name="Read it").click()
    expect(page.get_by_text("What was understood.")).to_be_visible()


def test_two_pasted_replies_make_a_round_to_copy_out(page, server):
    start(postal_league())
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"{server.url}/desk")
    post = page.get_by_test_id("stCode").first

    paste(page, "**lariat**, rolled 15")
    expect(page.get_by_label("Their maneuver roll")).to_have_value("15")
    page.get_by_role("button", name="Confirm and seal").click()
    expect(page.get_by_text("Sealed: Ava")).to_be_visible()
    expect(post).to_contain_text("Bea (bea\\_fan):")
    expect(post).not_to_contain_text("Lariat")

    page.reload()
    paste(page, "> Lariat?\nforarm!\nResult: 1d20 (4) + 0")
    expect(page.get_by_text("It does not say Forearm exactly")).to_be_visible()
    page.get_by_role("button", name="Confirm and play on").click()
    expect(post).to_contain_text("Ava wins the round")

    page.get_by_text("BBCode").click()
    expect(post).to_contain_text("[b]Round 1[/b]")
    post.hover()
    post.get_by_role("button").click()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.index("Bea goes for Forearm") < copied.index("Ava goes for Lariat") < copied.index("d20 15")
