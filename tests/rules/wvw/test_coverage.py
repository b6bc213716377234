"""No rule goes without a test named after it."""

import ast
from pathlib import Path

from turnbuckle.rules.rulebook import rulebook
from turnbuckle.rules.wvw.feats import FEATS
from turnbuckle.rules.wvw.flaws import FLAWS

TESTS = {
    node.name.removeprefix("test_"): "".join(map(ast.unparse, node.decorator_list))
    for path in Path(__file__).parent.rglob("test_*.py")
    for node in ast.parse(path.read_text("utf-8")).body
    if isinstance(node, ast.FunctionDef) and node.name.startswith("test_")
}
BOOK = rulebook("wvw")


def untested(sections, prefix=""):
    ids = {rule.id.replace(".", "_") for rule in BOOK if rule.id and rule.section in sections}
    assert ids
    return {id for id in ids if not any(f"{name}_".startswith(f"{prefix}{id}_") for name in TESTS)}


def test_every_rule_of_a_match_and_every_option_has_a_test():
    others = ("The sheet", "Levels", "Maneuvers", "Fine points", "Further rulings")
    assert untested([section.title for section in BOOK.sections if not section.title.startswith(others)]) == set()


def test_every_fine_point_has_a_test():
    assert untested(["Fine points"], "fine_point_") == set()


def test_every_feat_and_flaw_is_tested_with_and_without_it():
    assert (len(FEATS), len(FLAWS)) == (28, 11)
    assert [id for id in (*FEATS, *FLAWS) if "with_and_without" not in TESTS.get(id, "")] == []
