"""Initiative, turns, and the end of a conflict."""

from dataclasses import replace

from turnbuckle.rules.guild.conflict import player
from turnbuckle.rules.guild.conflict.actions import HOLD, Action, Attack, actions_of
from turnbuckle.rules.guild.conflict.exchange import Exchange
from turnbuckle.rules.guild.conflict.member import ACTIONS_A_ROUND, Member
from turnbuckle.rules.guild.health import ATTRIBUTES
from turnbuckle.rules.guild.options import Options, Terms
from turnbuckle.rules.guild.sheet import Sheet
from turnbuckle.rules.kit import Lineup, SimpleBout
from turnbuckle.table import Choice, Finish, Offer, Outcome, Prompt, Sum, Table, Term

YIELD = "yield"


class GuildBout(SimpleBout[Member]):
    def __init__(self, table: Table, lineup: Lineup[Sheet, Options]) -> None:
        self.terms: Terms = lineup.terms
        self.extended = self.terms.conflict == "extended"
        members = [Member(entrant, sheet, extended=self.extended) for entrant, sheet in lineup.entrants]
        super().__init__(table, members, lineup.options.round_limit, "guild.end")
        self.order = members
        self._exchange = Exchange(self, self.terms)
        self._xp_for_a_win = lineup.options.xp_for_a_win

    def before_the_bell(self) -> None:
        rule, scores = "guild.initiative", {}
        for who in self.fighters:
            best = max(ATTRIBUTES, key=who.sheet.score)
            die = self.table.roll(who.id, "initiative", 20, f"Initiative: d20 + {best.capitalize()}, highest first")
            parts = Sum((Term("d20", die, rule), Term(best.capitalize(), who.sheet.modifier(best), rule)))
            scores[who] = parts.total
            self.say(who, f"has initiative {parts.total:g}.", rule, "roll", parts)
        self.order = sorted(scores, key=scores.__getitem__, reverse=True)

    def play_round(self) -> None:
        for who in self.fighters:
            who.actions, who.has_had_turn = ACTIONS_A_ROUND if self.extended else 1, False
        for who in self.order:
            while who.actions and not who.out and not who.has_had_turn:
                self.act(who)
            who.has_had_turn = True

    def stop(self, finish: Finish, winners: tuple[str, ...]) -> Outcome:
        outcome = super().stop(finish, winners)
        earned = {who: {**outcome.aftermath[who], "xp": self._xp_for_a_win} for who in outcome.winners}
        return replace(outcome, aftermath={**outcome.aftermath, **earned})

    def act(self, who: Member) -> None:
        actions: dict[str, tuple[Action, str]] = {}

        # Asked as a declaration, so that the menu is drawn up again after an override.
        def choices() -> list[Choice]:
            actions.clear()
            actions.update((each.id, (each, barred)) for each, barred in actions_of(who, self.standing, self.terms))
            return [self._choice(who, dict(actions))]

        picked = self.table.declare(choices)[who.id]
        if picked == YIELD:
            self.say(who, "yields.", "guild.end", "highlight")
            self.put_out(who, "yielded", "submission", "guild.end")
        elif picked == HOLD:
            self.say(who, "keeps the rest for defense." if self.extended else "waits.", "guild.round")
            who.has_had_turn = True
        else:
            action, _ = actions[picked]
            who.actions = max(0, who.actions - 1)
            if isinstance(action, Attack):
                self._exchange.attack(action)
            else:
                self._exchange.treat(action)
        self._count_the_fallen("submission" if picked == YIELD else "knockout")

    def _choice(self, who: Member, actions: dict[str, tuple[Action, str]]) -> Choice:
        legal = {id: action for id, (action, barred) in actions.items() if not barred}

        def describe() -> Prompt:
            foes = len(self.opponents(who))
            offers = (
                *(action.offer(barred, foes) for action, barred in actions.values()),
                Offer(HOLD, "Keep the rest for defense" if self.extended else "Wait", rule="guild.round"),
                Offer(YIELD, "Yield", rule="guild.end", group="Giving up"),
            )
            left = f" ({who.actions} left)" if self.extended else ""
            return Prompt(f"{who.name}’s action{left}", "guild.round", offers)

        return Choice(who.id, "action", [*legal, HOLD, YIELD], lambda rng: player.pick(who, legal, rng), describe)

    def _count_the_fallen(self, finish: Finish) -> None:
        """guild.end: the disabled stay on the field, and may be healed, while one of their side is up."""
        up = {who.side for who in self.standing if not who.health.disabled}
        for who in self.standing:
            if who.side not in up:
                self.put_out(who, "beaten", finish, "guild.end")
