import gzip
import json
from pathlib import Path

from tests.rules.wvw.building.samples import AVA

CASES = Path(__file__).parents[3] / "cases"

FOREARM = {"name": "Forearm", "type": "brawling", "damage": "1d4"}
SAMPLE = {
    "wrestlers": [{**AVA, "name": "Ava"}, {"name": "Bea", "maneuvers": [FOREARM]}],
    "options": {"round_limit": 30},
    "no_dq": False,
    "favor": {"Ava": 1},
    "bell": {
        "Ava": {"attribute": "power", "dice": {"initiative": 12, "scouting": 17}},
        "Bea": {"attribute": "flair", "dice": {"initiative": 5}},
    },
    "rounds": [
        {
            "Ava": {"move": "Lariat", "dice": {"maneuver": 15, "damage": [4]}, "use": ["potent_strike"]},
            "Bea": {"move": "Forearm", "dice": {"maneuver": 7}},
        },
        {
            "Ava": {
                "move": "Pin Attempt (technical)",
                "dice": {"maneuver": 14, "count": [11, 16]},
                "use": ["hook_leg"],
            },
            "Bea": {"move": "Forearm", "dice": {"maneuver": 3, "count": [9, 4]}, "escapes": ["flair", "power"]},
        },
    ],
}


def state(fatigue=0, favor=0, prone=False):
    return {"fatigue": fatigue, "penalty": 0, "favor": favor, "prone": prone, "stunned": 0}


SAMPLE_RESULT = {
    "outcome": {"finish": "pinfall", "winners": ["Ava"], "losers": ["Bea"], "round": 2},
    "rounds": [
        {
            "winner": "Ava",
            "action_counts": {"Ava": 21, "Bea": 7},
            "state": {"Ava": state(favor=2), "Bea": state(10, prone=True)},
        },
        {
            "winner": "Ava",
            "action_counts": {"Ava": 19, "Bea": 2},
            "state": {"Ava": state(1, 2, prone=True), "Bea": state(10, prone=True)},
        },
    ],
    "unused": [],
}


def cases(name):
    return [json.loads(line) for line in gzip.decompress((CASES / f"{name}.jsonl.gz").read_bytes()).splitlines()]
