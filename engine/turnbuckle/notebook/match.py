"""A match played a step at a time, in memory. No league is changed by it."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import Any, Self

import pandas as pd
from plotly.graph_objects import Figure

from turnbuckle.charts.win_probability import win_probability_figure, win_probability_frame
from turnbuckle.errors import BadInput
from turnbuckle.league import FINISH_NAMES, name_key
from turnbuckle.notebook.sheets import Side, match_between
from turnbuckle.odds import Simulation, Trial
from turnbuckle.odds.studies import from_each_round
from turnbuckle.office import League
from turnbuckle.rules import rule_set
from turnbuckle.rules.display import cell, html_table
from turnbuckle.table import Gauge, Setup
from turnbuckle.table.dice import new_seed
from turnbuckle.table.questions import ChoiceQuestion
from turnbuckle.table.saved import Entry, SavedMatch
from turnbuckle.table.steps import GuidedMatch
from turnbuckle.table.views import view_of

USUAL_ROLLOUTS = 400


class Match:
    """As the commissioner sees it, secrets and all. Each step returns the match, so that a cell shows it."""

    def __init__(self, setup: Setup, seed: str) -> None:
        self._match = GuidedMatch(SavedMatch(setup=setup, seed=seed), rule_set(setup.rules).ring(setup).bout)
        self._match.ring_bell()

    @property
    def round(self) -> int:
        return self._saved.round

    @property
    def finish(self) -> str | None:
        """Such as "pinfall" or "draw". None until the match is over."""
        return self._saved.outcome.finish if self._saved.outcome else None

    @property
    def winners(self) -> list[str]:
        return list(self._saved.outcome.winners) if self._saved.outcome else []

    @property
    def offers(self) -> pd.DataFrame:
        """What each wrestler who is asked may pick now."""
        rows = [
            (question.who, offer.label, offer.group, offer.detail, offer.id == question.advice, offer.id)
            for question in self._questions()
            for offer in question.legal
        ]
        return pd.DataFrame(rows, columns=["Wrestler", "Offer", "Group", "Detail", "Suggested", "Id"])

    @property
    def play_by_play(self) -> pd.DataFrame:
        rows = [
            (entry.round, entry.line.text, str(entry.line.sum or ""), entry.line.rule)
            for entry in self._saved.transcript
        ]
        return pd.DataFrame(rows, columns=["Round", "Line", "Sum", "Rule"])

    def step(self, picks: Mapping[str, str] | None = None) -> Self:
        """Play on to the next question. `picks` is an offer's name or id by wrestler; the rest take the suggestion."""
        questions = {question.who: question for question in self._questions()}
        answers = {who: question.advice for who, question in questions.items()}
        for who, pick in (picks or {}).items():
            if self._saved.waiting and who not in questions:
                raise BadInput(
                    f"picks: {who} has nothing to choose just now. The match waits on {', '.join(questions)}."
                )
            answers[who] = _option(questions[who], pick) if questions else pick
        self._match.answer(answers)
        return self

    def undo(self) -> Self:
        """Take back the last step. The same picks will meet the same dice, unless the match was over."""
        if self._saved.outcome:
            self._match.reopen(f"{self._saved.seed}+")
        else:
            self._match.undo()
        return self

    def play_out(self) -> Self:
        """The app plays the rest."""
        if not self._saved.outcome:
            self._match.play_out()
        return self

    def win_probability(self, matches: int = USUAL_ROLLOUTS, seed: int = 0) -> Figure:
        """Each side's chance as each round ended, from that many playings of the rest."""
        rollouts = Simulation.of(from_each_round(self._saved), matches, seed).run()
        return win_probability_figure(win_probability_frame(rollouts, self._saved.outcome))

    def __repr__(self) -> str:
        return f"<Match {self._title}: {self._state}>"

    def _repr_html_(self) -> str:
        view = view_of(self._saved)
        corners = [(each.name, _standing(each.status.gauges)) for each in view.corners if not each.official]
        lines = (item.line.text if isinstance(item, Entry) else item.text for item in view.latest)
        return cell(
            f"<h4>{escape(self._title)}</h4><p><b>{escape(self._state)}</b></p>",
            html_table((), corners),
            f"<ul>{''.join(f'<li>{escape(line)}</li>' for line in lines)}</ul>",
            *(f"<p><i>{escape(question.prompt.text)}</i></p>" for question in view.choices),
        )

    @property
    def _saved(self) -> SavedMatch:
        return self._match.saved

    @property
    def _title(self) -> str:
        return " vs. ".join(Trial(self._saved.setup).sides.values())

    @property
    def _state(self) -> str:
        if not (outcome := self._saved.outcome):
            return f"Round {self.round}" if self.round else "Before the bell"
        to = f" for {' & '.join(self.winners)}" if self.winners else ""
        return f"{FINISH_NAMES[outcome.finish]}{to} in round {self.round}"

    def _questions(self) -> Sequence[ChoiceQuestion]:
        waiting = self._saved.waiting
        return self._match.in_full([question.who for question in waiting.choices]).choices if waiting else ()


def start_match(
    *sides: Side,
    league: League | None = None,
    options: Mapping[str, Any] | None = None,
    terms: Mapping[str, Any] | None = None,
    seed: int | None = None,
) -> Match:
    """Ring the bell. A side is one wrestler or a list. The app throws the dice, the same ones for the same seed."""
    return Match(match_between(sides, league, options, terms), new_seed() if seed is None else str(seed))


def _option(question: ChoiceQuestion, pick: str) -> str:
    """A name means the offer in the first group that has it. A barred one counts, so its refusal gives the rule."""
    offers = question.prompt.offers
    groups = list(dict.fromkeys(offer.group for offer in offers))
    named = [offer for offer in offers if offer.id == pick or name_key(offer.label) == name_key(str(pick))]
    if not named:
        raise BadInput(f"picks: {question.who} has no offer called {pick!r}. See `offers`.")
    return min(named, key=lambda offer: (offer.id != pick, groups.index(offer.group), bool(offer.barred))).id


def _standing(gauges: Sequence[Gauge]) -> str:
    shown = (each for each in gauges if each.shown_as != "hidden" and (each.value or each.shown_as != "badge"))
    return " · ".join(
        each.label
        if each.shown_as == "badge" and each.most == 1
        else f"{each.label} {each.value:g}" + (f" of {each.most:g}" if each.most else "")
        for each in shown
    )
