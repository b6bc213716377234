"""The wheel, built and installed in an environment of its own, with nothing downloaded.

That environment borrows from this one only the packages that the wheel asks for, so one left off the list is missed.
"""

import subprocess
import sys
import sysconfig
import venv
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement

import run


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=run.ROOT, check=True)
    (built,) = folder.glob("*.whl")
    return built


@pytest.fixture(scope="session")
def program(wheel, tmp_path_factory):
    """The installed `turnbuckle` command."""
    home = tmp_path_factory.mktemp("environment")
    venv.create(home, symlinks=True)
    paths = sysconfig.get_paths("venv", {"base": home, "platbase": home})
    scripts, packages = Path(paths["scripts"]), Path(paths["purelib"])
    pip = [sys.executable, "-m", "pip", "--python", scripts / "python", "--disable-pip-version-check"]
    subprocess.run([*pip, "install", "--quiet", "--no-index", "--no-deps", wheel], check=True)
    (installed,) = metadata.distributions(path=[str(packages)])
    for needed in needed_by(installed).values():
        for top in {file.parts[0] for file in needed.files} - {"..", "__pycache__"}:
            if not (packages / top).exists():
                (packages / top).symlink_to(needed.locate_file(top))
    return scripts / "turnbuckle"


def needed_by(distribution):
    found, to_visit = {}, [(distribution, set())]
    while to_visit:
        each, extras = to_visit.pop()
        for needs in map(Requirement, each.requires or ()):
            applies = not needs.marker or any(needs.marker.evaluate({"extra": extra}) for extra in {"", *extras})
            if applies and (key := (needs.name.lower(), *sorted(needs.extras))) not in found:
                found[key] = metadata.distribution(needs.name)
                to_visit.append((found[key], needs.extras))
    return found
