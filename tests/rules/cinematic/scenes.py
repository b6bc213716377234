"""Ava against Bob. Unless a test says otherwise every score is 3, so a roll is d10 + 6 and Life Points are 34."""

from tests.rules.staged import Staged, setup_of
from turnbuckle.rules.cinematic.fight.menu import Menu
from turnbuckle.rules.cinematic.rolls import total_of
from turnbuckle.rules.cinematic.sheet import Attributes, Qualities, Skills

USUAL_SKILLS = ("kung_fu", "getting_medieval", "gun_fu", "acrobatics", "sports")


def fighter(name="Ava", **traits):
    traits = dict.fromkeys((*Attributes.model_fields, *USUAL_SKILLS), 3) | traits
    parts = {"attributes": Attributes, "skills": Skills, "qualities": Qualities}
    sheet = {
        part: {key: traits.pop(key) for key in model.model_fields if key in traits} for part, model in parts.items()
    }
    return {"name": name, **sheet, **traits}


class Scene(Staged):
    def __init__(self, bob=None, *, others=(), sides=None, terms=None, options=None, **ava):
        sheets = [fighter(**ava), fighter("Bob", **bob or {}), *map(fighter, others)]
        super().__init__(setup_of("cinematic", sheets, sides, options, **terms or {}))

    def menu(self, who="ava"):
        actor, target = (self.ava, self.bob) if who == "ava" else (self.bout.by_id[who], self.ava)
        return Menu(self.bout, actor, target, actor.next_action("attack") or 0)

    def bonus(self, action, who="ava"):
        return total_of(self.menu(who).legal[action].terms())

    def barred(self, action, who="ava"):
        return self.menu(who).barred.get(action, (None, ""))[1]

    def do(self, action, *dice, who="ava", **answers):
        return self.run(lambda: self.bout.perform(self.menu(who).legal[action]), *dice, **answers)

    def afresh(self):
        for each in self.bout.fighters:
            each.refresh()
        return self

    def holding(self, part="body"):
        return self.do(f"grapple_{part}", 5).afresh()

    def turn(self, *dice, **answers):
        """The next whole turn."""
        self.bout.round += 1
        return self.run(self.bout.play_round, *dice, **answers)

    @property
    def dealt(self):
        return self.bob.sheet.life_points - self.bob.life

    def defense(self, id):
        offer = self.offers("defense")[id]
        return offer.barred or offer.sum.total
