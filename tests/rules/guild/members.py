"""Ava against Bob. Unless a test says otherwise they have no bonuses, and can each take 10 of any damage."""

from tests.rules.staged import Staged, setup_of
from turnbuckle.rules.guild import RULES
from turnbuckle.rules.guild.conflict.actions import actions_of

SWORD = "longsword:main_hand"


def member(name="Ava", gear="", **fields):
    """Gear is written as "ware:slot:condition ..."."""
    items = [dict(zip(("ware", "slot", "condition"), item.split(":"), strict=False)) for item in gear.split()]
    return {"name": name, "gear": items, **fields}


def sheet(name="Ava", gear="", **fields):
    return RULES.read_sheet(member(name, gear, **fields))


class Scene(Staged):
    def __init__(self, bob=None, *, partner=None, terms=None, **ava):
        sheets = [member(**ava), member("Bob", **bob or {})] + [member("Cy", **partner or {})] * (partner is not None)
        super().__init__(setup_of("guild", sheets, (0, 1, 1)[: len(sheets)], **terms or {}))

    def do(self, action, *dice, who="ava", **answers):
        return self.run(lambda: self.bout.act(self.bout.by_id[who]), *dice, action=action, **answers)

    def swing(self, *dice, half="", **answers):
        return self.do(f"main_hand.longsword/bob{half}", *dice, **answers)

    def barred(self, who="ava"):
        actions = actions_of(self.bout.by_id[who], self.bout.standing, self.bout.terms)
        return {action.id: why for action, why in actions if why}

    @property
    def dealt(self):
        return self.bob.health.physical
