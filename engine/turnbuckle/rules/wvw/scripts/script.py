"""A singles match whose moves and dice are written down, as `turnbuckle match run` reads it."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator, model_validator

from turnbuckle.rules.spelling import Whole
from turnbuckle.rules.wvw.feats import FEATS
from turnbuckle.rules.wvw.flaws import FLAWS
from turnbuckle.rules.wvw.options import Options
from turnbuckle.rules.wvw.sheet import Sheet
from turnbuckle.rules.wvw.terms import Terms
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
    "ambush",
    "perception",
    "distraction",
    "aid",
    "beat_the_count",
    "drop",
    "landing",
]
HOOKS = ("hook_leg", "bridge")
OTHER_USES = (*HOOKS, "pull_tights", "use_ropes", "comeback_break", "bid", "aid", "gift")
REFEREE = "referee"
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
    # Whom it is aimed at, where that is not the opponent: "referee", or whom a manager distracts.
    at: str | None = None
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
    stipulations: Terms = Terms()
    # By the name of the wrestler whom they second.
    managers: dict[str, Sheet] = {}
    referee: Sheet | None = None
    favor: dict[str, Annotated[int, Field(ge=0)]] = {}
    bell: dict[str, Turn] = {}
    rounds: list[dict[str, Turn]] = []

    @model_validator(mode="after")
    def _names_only_what_exists(self) -> "Script":
        wrestlers, names = [sheet.name for sheet in self.wrestlers], self.names
        if wrestlers[0] == wrestlers[1]:
            raise ValueError(f"wrestlers: both are called {names[0]!r}")
        if len(set(names)) < len(names):
            raise ValueError("managers: everyone at the match needs a name of their own")
        for name in self.managers.keys() - set(wrestlers):
            raise ValueError(f"managers: {name!r} is not one of the wrestlers")
        uses = {*FEATS, *FLAWS, *OTHER_USES, *(flaw for sheet, _, _ in self._present() for flaw in sheet.flaws)}
        places: dict[str, dict[str, Any]] = {"favor": self.favor, "bell": self.bell}
        places |= {f"round {number}": turns for number, turns in enumerate(self.rounds, 1)}
        for place, by_name in places.items():
            for name, turn in by_name.items():
                if name not in names:
                    raise ValueError(f"{place}: {name!r} is not in this match, which is {' against '.join(wrestlers)}")
                for entry in turn.use if isinstance(turn, Turn) else ():
                    if entry.use not in uses:
                        raise ValueError(f"{place}, {name}: there is nothing to use called {entry.use!r}")
        return self

    def _present(self) -> Iterator[tuple[Sheet, int, Literal["wrestler", "manager", "referee"]]]:
        yield from ((sheet, side, "wrestler") for side, sheet in enumerate(self.wrestlers))
        for side, sheet in enumerate(self.wrestlers):
            if manager := self.managers.get(sheet.name):
                yield manager, side, "manager"
        if self.referee:
            yield self.referee, 0, "referee"

    @property
    def names(self) -> list[str]:
        """Everyone who may have a turn. A referee with no sheet has one too, for a stun roll."""
        names = [sheet.name for sheet, _, _ in self._present()]
        return names if self.referee or REFEREE in names else [*names, REFEREE]

    def setup(self) -> Setup:
        entrants = [
            Entrant(
                id=sheet.name,
                name=sheet.name,
                side=side,
                role=role,
                sheet=dict(sheet),
                favor=self.favor.get(sheet.name, 0),
            )
            for sheet, side, role in self._present()
        ]
        terms = {**dict(self.stipulations), "no_dq": self.no_dq or self.stipulations.no_dq}
        return Setup(rules="wvw", rules_version=1, entrants=tuple(entrants), options=dict(self.options), terms=terms)
