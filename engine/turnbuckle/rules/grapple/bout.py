"""A bout: declare, roll initiative, and take a turn each."""

from turnbuckle.rules.grapple.charts import CHART_NAMES, CHARTS, Chart, Move, move_at, moves_near
from turnbuckle.rules.grapple.menu import RULE_OF, action_choice, move_choice, name_of
from turnbuckle.rules.grapple.options import Options
from turnbuckle.rules.grapple.sheet import Sheet, read_damage
from turnbuckle.rules.grapple.wrestler import ACTIONS, Action, Hold, Wrestler
from turnbuckle.rules.kit import Lineup, SimpleBout
from turnbuckle.table import Sum, Table, Term

BREAK_BASE = 10


class GrappleBout(SimpleBout[Wrestler]):
    def __init__(self, table: Table, lineup: Lineup[Sheet, Options]) -> None:
        wrestlers = [Wrestler(entrant, sheet) for entrant, sheet in lineup.entrants]
        super().__init__(table, wrestlers, lineup.options.round_limit, "grapple.limit")
        self.options = lineup.options
        self.rival = dict(zip(wrestlers, reversed(wrestlers), strict=True))

    def play_round(self) -> None:
        picks = self.table.declare(lambda: [action_choice(who, foe, self.round) for who, foe in self.rival.items()])
        actions = {who: ACTIONS[picks[who.id]] for who in self.fighters}
        self._check_for_a_fall()
        for who, action in actions.items():
            who.exposed = action.kind == "disarm"
        for who in self._initiative(actions):
            self._check_for_a_fall()
            self._take_turn(who, self.rival[who], actions[who])
        self._check_for_a_fall()
        for who in self.fighters:
            who.exposed = False

    def _initiative(self, actions: dict[Wrestler, Action]) -> list[Wrestler]:
        """grapple.attack, grapple.called and grapple.round"""
        while True:
            faces = {who: self.table.roll(who.id, "initiative", 10, "Initiative: lowest first") for who in actions}
            totals = {who: face + actions[who].called for who, face in faces.items()}
            if self.narrating:
                for who, face in faces.items():
                    late = (Term("called", 1, "grapple.called"),) * actions[who].called
                    shown = Sum((Term("d10", face, "grapple.attack"), *late)) if late else None
                    self.say(who, f"has initiative {totals[who]}.", "grapple.attack", sum=shown)
            if len(set(totals.values())) > 1:
                return sorted(totals, key=totals.__getitem__)
            self.say(None, "A tie, so they roll again.", "grapple.round")

    def _take_turn(self, who: Wrestler, target: Wrestler, action: Action) -> None:
        if who.held_in and not self._breaks_free(who, target):
            return
        if action.kind in ("release", "hold", "impact"):
            self._let_go(who, target)
        self._bear_down(who, target)
        if action.kind in ("keep", "release"):
            return
        if action.kind == "weapon" and who.disarmed_in == self.round:
            self.say(who, "has no weapon left to swing.", "grapple.disarm", "action")
            return
        self._attack(who, target, action)

    def _breaks_free(self, victim: Wrestler, holder: Wrestler) -> bool:
        """grapple.break"""
        if self.options.breaking == "opposed_rolls":
            own, theirs = self._margin(victim), self._margin(holder)
            free = own >= 0 and own > theirs
        else:
            plus, minus = (victim, holder) if self.options.breaking == "victim_minus_holder" else (holder, victim)
            most = BREAK_BASE + plus.sheet.strength - minus.sheet.strength
            face = self.table.roll(victim.id, "break", 20, f"Break free on {most} or under" if self.narrating else "")
            free = face <= most
            if self.narrating:
                terms = (
                    Term("base", BREAK_BASE, "grapple.break"),
                    Term(f"{plus.name}’s Strength", plus.sheet.strength, "grapple.break"),
                    Term(f"{minus.name}’s Strength", -minus.sheet.strength, "grapple.break"),
                )
                self.say(victim, f"rolls {face} to break free, needing at most:", "grapple.break", "roll", Sum(terms))
        self.say(victim, "breaks free!" if free else "cannot get loose.", "grapple.break", "action")
        if free:
            victim.held_in = None
        return free

    def _margin(self, who: Wrestler) -> int:
        strength = who.sheet.strength
        purpose = f"Strength {strength} or under: the better margin wins the hold" if self.narrating else ""
        face = self.table.roll(who.id, "break", 20, purpose)
        if self.narrating:
            margin = Sum((Term("Strength", strength, "grapple.break"), Term("d20", -face, "grapple.break")))
            self.say(who, "strains, by a margin of:", "grapple.break", "roll", margin)
        return strength - face

    def _let_go(self, who: Wrestler, target: Wrestler) -> None:
        if target.held_in:
            self.say(who, "lets the hold go.", "grapple.holding", "action")
            target.held_in = None

    def _bear_down(self, who: Wrestler, target: Wrestler) -> None:
        """grapple.hold"""
        if hold := target.held_in:
            hold.rounds += 1
            terms = [Term("chart", hold.move.damage, "grapple.hold")]
            if hold.rounds > 1:
                terms.append(Term("earlier rounds", (hold.rounds - 1) * hold.move.damage, "grapple.hold"))
            self._hurt(who, target, hold.move.name, terms, "grapple.hold", hold.pulled, hold.move)

    def _attack(self, who: Wrestler, target: Wrestler, action: Action) -> None:
        named = None
        if action.called and action.kind != "disarm":
            named = self._name_move(who, _chart(action))
        total = self._roll_to_hit(who, target, action)
        if total is None:
            return
        match action.kind:
            case "strike":
                move = named or self._read_chart(who, "strike", total)
                who.landed_strike = True
                terms = [Term("chart", move.damage, "grapple.strike"), *_strength(who, move.adds_strength)]
                self._hurt(who, target, move.name, _at_least_one(terms), "grapple.strike", action.pulled, move)
            case "hold":
                target.held_in = Hold(named or self._read_chart(who, "hold", total), action.pulled)
                who.landed_hold = True
                self._bear_down(who, target)
            case "impact":
                self._impact(who, target, action, named)
            case "disarm":
                target.armed, target.disarmed_in = False, self.round
                self.say(target, "is disarmed!", "grapple.disarm", "highlight")
            case _:
                who.landed_strike |= action.kind == "substitute"
                self._typed_blow(who, target, action)

    def _name_move(self, who: Wrestler, chart: Chart) -> Move:
        question = f"names the {CHART_NAMES[chart]}"
        return move_at(
            chart, int(self.table.choose(move_choice(who, "call", CHARTS[chart], question, "grapple.called")))
        )

    def _roll_to_hit(self, who: Wrestler, target: Wrestler, action: Action) -> int | None:
        """grapple.attack: the modified roll, or None for a miss."""
        modifiers, needs = who.modifiers(action), who.needs(target)
        bonus = int(sum(term.value for term in modifiers))
        purpose = (
            f"Attack ({name_of(action, who)}): hits on {min(max(needs - bonus, 2), 20)} or more"
            if self.narrating
            else ""
        )
        face = self.table.roll(who.id, "attack", 20, purpose)
        hits = face == 20 or (face != 1 and face + bonus >= needs)
        if self.narrating:
            how = f" on a natural {face}" if face in (1, 20) else ""
            against = f"needs {needs} (THAC0 {who.thac0} − AC {who.thac0 - needs})".replace("-", "−")
            text = f"tries the {name_of(action, who)}, {against}, and {'hits' if hits else 'misses'}{how}."
            self.say(who, text, "grapple.attack", "roll", Sum((Term("d20", face, "grapple.attack"), *modifiers)))
        return face + bonus if hits else None

    def _read_chart(self, who: Wrestler, chart: Chart, roll: int) -> Move:
        """grapple.specialist: each slot lets the result be moved one more row."""
        rolled = move_at(chart, roll)
        if not who.sheet.slots:
            return rolled
        question = f"has rolled the {rolled.name}, and may move along the chart"
        choice = move_choice(who, "shift", moves_near(rolled, who.sheet.slots), question, "grapple.specialist")
        move = move_at(chart, int(self.table.choose(choice)))
        if self.narrating and move is not rolled:
            self.say(who, f"turns the {rolled.name} into the {move.name}.", "grapple.specialist")
        return move

    def _impact(self, who: Wrestler, target: Wrestler, action: Action, named: Move | None) -> None:
        """grapple.impact"""
        most = who.impact_target(target, self.round)
        purpose = f"The move comes off on {most.total:g} or under (00 is 100)" if self.narrating else ""
        face = self.table.roll(who.id, "impact", 100, purpose)
        if self.narrating:
            self.say(who, f"rolls {face} on the d100, needing at most:", "grapple.impact", "roll", most)
        if face > most.total:
            hurt = self.table.roll(who.id, "botch", 2, "Damage from the botched move")
            who.hit_points -= hurt
            if self.narrating:
                self.say(who, f"botches it, and takes {hurt} on the d2.", "grapple.impact", "action")
            self._check_for_a_fall()
            return
        if named is None:
            row = self.table.roll(who.id, "chart", 20, "Picks the high-impact move")
            if self.narrating:
                self.say(who, f"rolls {row} on the chart.", "grapple.impact")
            named = self._read_chart(who, "impact", row)
        terms = []
        if not action.pulled:
            terms = [Term("d6", self.table.roll(who.id, "damage", 6, "Damage"), "grapple.impact"), *_strength(who)]
            terms += [Term("slots", who.sheet.slots, "grapple.specialist")] * bool(who.sheet.slots)
        self._hurt(who, target, named.name, _at_least_one(terms), "grapple.impact", action.pulled, named)

    def _typed_blow(self, who: Wrestler, target: Wrestler, action: Action) -> None:
        """grapple.substitute and grapple.weapon"""
        blow, rule = who.blow(action.kind), RULE_OF[action.kind]
        dice, sides, bonus = read_damage(blow.damage)
        faces = self.table.roll_many(who.id, "damage", dice, sides, "Damage") if dice and not action.pulled else []
        terms = [Term(f"d{sides}", face, rule) for face in faces] + [Term("sheet", bonus, rule)] * bool(bonus)
        terms += _strength(who, blow.adds_strength)
        self._hurt(who, target, blow.name, _at_least_one(terms), rule, action.pulled)

    def _hurt(
        self,
        who: Wrestler,
        target: Wrestler,
        name: str,
        terms: list[Term],
        rule: str,
        pulled: bool,
        move: Move | None = None,
    ) -> None:
        is_hold = move is not None and move.chart == "hold"
        verb = "lands" if not is_hold else "keeps on" if target.held_in and target.held_in.rounds > 1 else "locks in"
        if pulled:
            if self.narrating:
                self.say(who, f"{verb} the {name}, pulled for no damage.", "grapple.ladder", "action")
            return
        personal = move is not None and who.sheet.is_personal(move)
        if personal:
            terms.append(Term("personal move", Sum(tuple(terms)).total, "grapple.specialist"))
        damage = Sum(tuple(terms))
        target.hit_points -= damage.total
        if self.narrating:
            text = f"{verb} the {name} for {damage.total:g}. {target.name} has {max(target.hit_points, 0):g} left."
            self.say(who, text, rule, "highlight" if personal or rule == "grapple.impact" else "action", damage)
        self._check_for_a_fall()

    def _check_for_a_fall(self) -> None:
        """grapple.end. An override can bring one about at any time."""
        fallen = [who for who in self.fighters if who.hit_points <= 0]
        for who in fallen:
            who.hit_points, who.out = 0.0, "submitted" if who.held_in else "pinned"
        if fallen:
            self.put_out(fallen[0], fallen[0].out, "submission" if fallen[0].held_in else "pinfall", "grapple.end")


def _chart(action: Action) -> Chart:
    return next(chart for chart in CHARTS if chart == action.kind)


def _strength(who: Wrestler, adds: bool = True) -> list[Term]:
    return [Term("Strength", who.strength.damage, "grapple.strength")] if adds and who.strength.damage else []


def _at_least_one(terms: list[Term]) -> list[Term]:
    """grapple.least"""
    short = 1 - sum(term.value for term in terms)
    return [*terms, Term("at least 1", short, "grapple.least")] if short > 0 else terms
