import pytest

from tests.rules.wvw.scripts.samples import cases
from turnbuckle.rules.wvw.scripts import Script, run_script


@pytest.mark.parametrize("case", [*cases("core"), *cases("full")], ids=lambda case: case["id"])
def test_a_separately_written_referee_agrees(case):
    result = run_script(Script.model_validate(case["script"])).result
    assert {field: result[field] for field in case["expected"]} == case["expected"]
