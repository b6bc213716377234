import html
import re

import pytest
from markdown_it import MarkdownIt

from turnbuckle.exchange.posts.document import Post, bold, item, quote, section, text, title
from turnbuckle.exchange.posts.markup import BBCODE, BREAK, DISCORD, MARKUPS, PLAIN
from turnbuckle.exchange.posts.rendering import render

POST = Post((title("Ava vs. Bea"), *section("Round 1", [item(bold("Ava:"), "Prone"), *quote("Bea", "Ha.")])))


def test_one_post_in_three_markups():
    assert render(POST, DISCORD) == ["## Ava vs. Bea\n\n### Round 1\n- **Ava:** Prone\n> **Bea:** Ha."]
    assert render(POST, BBCODE) == [
        "[b][u]Ava vs. Bea[/u][/b]\n\n[b]Round 1[/b]\n• [b]Ava:[/b] Prone\n[quote][b]Bea:[/b] Ha.[/quote]"
    ]
    assert render(POST, PLAIN) == ["=== Ava vs. Bea ===\n\n-- Round 1 --\n• Ava: Prone\n    Bea: Ha."]


@pytest.mark.parametrize(
    "name", ["**a** _b_ ~~c~~ ||d||", "# big", "- item", "1. one", "> said", "[a](http://b.c)", "`x` \\", "<b>&amp;"]
)
def test_markdown_in_a_name_is_shown_as_typed(name):
    (message,) = render(Post((text(name),)), DISCORD)
    assert MarkdownIt().enable("strikethrough").render(message) == f"<p>{html.escape(name)}</p>\n"


@pytest.mark.parametrize("markup", MARKUPS.values(), ids=MARKUPS)
def test_no_ping_survives_however_it_is_hidden(markup):
    (message,) = render(Post((text("@everyone @\u2060here <@123> <@&4> @\u202eeveryone"),)), markup)
    assert re.findall("@(.)", message) == [BREAK] * 5
    assert not re.search("[\u2060\u202e]", message)


def test_discord_is_split_between_rounds():
    rounds = [block for number in range(9) for block in section(f"Round {number}", [text("word " * 30)] * 4)]
    messages = render(Post(tuple(rounds)), DISCORD)
    assert len(messages) == 3
    assert all(message.startswith("### Round") and len(message) < 2000 for message in messages)
    assert len(render(Post(tuple(rounds)), BBCODE)) == 1


@pytest.mark.parametrize("huge", ["She runs. " * 900, "*" * 9000, "💥" * 5000, "@" * 4000])
def test_one_huge_line_is_split_with_nothing_lost_and_no_mark_left_open(huge):
    messages = render(Post(tuple(section("Round 1", [text(bold(huge))]))), DISCORD)
    assert all(len(message.encode("utf-16-le")) < 4000 for message in messages)
    heading, *lines = "\n".join(messages).split("\n")
    assert (heading, "\n" in messages[0]) == ("### Round 1", True)
    pieces = [re.fullmatch(r"\*\*((?:\\.|[^*\\])+)\*\*", line)[1] for line in lines]
    assert re.sub(rf"[\\ {BREAK}]", "", "".join(pieces)) == huge.replace(" ", "")
    assert all(piece.endswith("runs.") for piece in pieces) or " " not in huge
