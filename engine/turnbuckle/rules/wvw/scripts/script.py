"""A singles match whose moves and dice are written down, as `turnbuckle match run` reads it."""

from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator, model_validator

from turnbuckle.rules.spelling import Whole
from turnbuckle.rules.wvw.feats import FEATS
from turnbuckle.rules.wvw.flaws import FLAWS
from turnbuckle.rules.wvw.options import Options
from turnbuckle.rules.wvw.sheet import Sheet
from turnbuckle.rules.wvw.vocabulary import Attribute
from turnbuckle.table import Entrant, Setup

DiceKind = Literal[
    "entrance",
    "scouting",
    "initiative",
    "maneuver",
    "confirm",
    "damage",
    "reduction",
    "no_sell",
    "stun",
    "cheat",
    "dq",
    "count",
]
DICE_KINDS: tuple[str, ...] = get_args(DiceKind)
HOOKS = ("hook_leg", "bridge")
OTHER_USES = (*HOOKS, "pull_tights", "use_ropes", "comeback_break", "bid")
NEED_A_ROLL = ("feat_of", "refocus", "inept", "unlucky", "overconfident")
NEED_AN_AMOUNT = ("feat_of", "reckless_abandon")

Faces = Annotated[list[Whole], BeforeValidator(lambda faces: faces if isinstance(faces, list) else [faces])]


class Use(BaseModel):
    """Something done by choice. A bare id stands for a use that needs nothing more."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    use: str
    on: DiceKind | None = None
    nth: int = Field(1, ge=1)
    # For a use that goes with no roll: it waits until it has been offered this often in the round.
    chance: int = Field(1, ge=1)
    amount: int | None = Field(None, ge=1)
    # For a use that picks something: the maneuver, type or attribute that Crazy or Showboat forces.
    pick: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_a_bare_id(cls, data: object) -> object:
        return {"use": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _says_enough(self) -> "Use":
        if self.use in NEED_A_ROLL and self.on is None:
            raise ValueError(f'{self.use} needs "on", the kind of dice that it is for')
        if self.use in NEED_AN_AMOUNT and self.amount is None:
            raise ValueError(f'{self.use} needs an "amount"')
        return self


class Turn(BaseModel):
    """One wrestler's part in a round, or at the bell."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    attribute: Attribute | None = None
    move: str | None = None
    dice: dict[DiceKind, Faces] = {}
    escapes: list[Attribute] = []
    use: list[Use] = []

    @field_validator("use", "escapes", mode="before")
    @classmethod
    def _one_is_a_list_of_one(cls, data: object) -> object:
        return [data] if isinstance(data, str | dict) else data


class Script(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    wrestlers: list[Sheet] = Field(min_length=2, max_length=2)
    options: Options = Options()
    no_dq: bool = False
    favor: dict[str, Annotated[int, Field(ge=0)]] = {}
    bell: dict[str, Turn] = {}
    rounds: list[dict[str, Turn]] = []

    @model_validator(mode="after")
    def _names_only_what_exists(self) -> "Script":
        names = [sheet.name for sheet in self.wrestlers]
        if names[0] == names[1]:
            raise ValueError(f"wrestlers: both are called {names[0]!r}")
        uses = {*FEATS, *FLAWS, *OTHER_USES, *(flaw for sheet in self.wrestlers for flaw in sheet.flaws)}
        places: dict[str, dict[str, Any]] = {"favor": self.favor, "bell": self.bell}
        places |= {f"round {number}": turns for number, turns in enumerate(self.rounds, 1)}
        for place, by_name in places.items():
            for name, turn in by_name.items():
                if name not in names:
                    raise ValueError(f"{place}: {name!r} is not in this match, which is {' against '.join(names)}")
                for entry in turn.use if isinstance(turn, Turn) else ():
                    if entry.use not in uses:
                        raise ValueError(f"{place}, {name}: there is nothing to use called {entry.use!r}")
        return self

    def setup(self) -> Setup:
        entrants = [
            Entrant(id=sheet.name, name=sheet.name, side=side, sheet=dict(sheet), favor=self.favor.get(sheet.name, 0))
            for side, sheet in enumerate(self.wrestlers)
        ]
        terms = {"no_dq": self.no_dq}
        return Setup(rules="wvw", rules_version=1, entrants=tuple(entrants), options=dict(self.options), terms=terms)
