import json
import os
from importlib.util import find_spec
from pathlib import Path

import pytest

TOUR = Path(__file__).parents[2] / "examples" / "tour.ipynb"


def test_it_is_kept_without_outputs():
    assert [cell["id"] for cell in json.loads(TOUR.read_bytes())["cells"] if cell.get("outputs")] == []


def test_it_runs_and_draws(tmp_path, monkeypatch):
    if not all(map(find_spec, ("ipykernel", "nbclient", "nbformat"))):
        reason = 'the example notebook needs the extra: pip install -e ".[notebook]"'
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    import nbclient
    import nbformat

    for variable in ("IPYTHONDIR", "JUPYTER_DATA_DIR", "TMPDIR"):
        monkeypatch.setenv(variable, str(tmp_path))
    notebook = nbclient.execute(nbformat.read(TOUR, as_version=4), cwd=str(tmp_path), timeout=300)
    shown = [output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", ())]
    assert sum("application/vnd.plotly.v1+json" in data for data in shown) == 3
    assert any("<h4>Ava Steel</h4>" in data.get("text/html", "") for data in shown)
    assert any("<h4>Ava Steel vs. " in data.get("text/html", "") for data in shown)
