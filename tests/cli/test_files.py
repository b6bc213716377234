from pathlib import Path

import pytest

from turnbuckle.cli.files import read_json
from turnbuckle.errors import BadInput


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "a.json").write_bytes('{\r\n"name": "El Búho’s"\r\n}\r\n'.encode(encoding))
    assert read_json(tmp_path / "a.json") == {"name": "El Búho’s"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" ", "empty"),
        (b'{\r"a": 1\r"b": 2}', "line 3, column 1"),
        (b'{"a": 1, "a": 2}', "'a' is given twice"),
        (b'{"a": NaN}', "NaN"),
        (b'"\\ud800"', "half of a character"),
        (b"9" * 5000, "too long"),
        (b"[" * 100_000, "nested"),
        (b"[" * 100 + b"]" * 100, "nested"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        (b"\xff\xfe{", "cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, content, cause):
    (tmp_path / "a.json").write_bytes(content)
    with pytest.raises(BadInput, match=rf"a\.json.*{cause}"):
        read_json(tmp_path / "a.json")


def test_what_is_not_a_file_is_refused(tmp_path):
    with pytest.raises(BadInput, match="no such file"):
        read_json(Path(tmp_path / "gone.json"))
    with pytest.raises(BadInput, match="a folder"):
        read_json(tmp_path)
