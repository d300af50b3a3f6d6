"""The package's links, and its page on PyPI, as a build writes them."""

import email
import os
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile

import pytest
from helpers import ROOT

import fiveup

TAG = f"v{fiveup.__version__}"
FILES = "pyproject.toml README.md LICENSE hatch_build.py hatch_metadata.py src/fiveup/__init__.py"


def build(folder, target, home=""):
    """Build as another project's workflow would, unless fiveup's own address is given."""
    given = {
        "GITHUB_SERVER_URL": "https://github.com",
        "GITHUB_REPOSITORY": "another/app",
        "FIVEUP_REPOSITORY": home,
    }
    command = [sys.executable, "-m", "hatchling", "build", "--target", target]
    environment = os.environ | given | {"FIVEUP_COMPILE": "never"}
    subprocess.run(command, cwd=folder, env=environment, check=True)
    (built,) = (folder / "dist").iterdir()
    return built


def released(folder, home=""):
    """Build an sdist, and then from it a wheel."""
    for name in FILES.split():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    with tarfile.open(build(folder, "sdist", home)) as sdist:
        sdist.extractall(folder, filter="data")
    source = next(folder.glob("fiveup-*"))
    wheel = build(source, "wheel")
    found = zipfile.Path(wheel, f"{source.name}.dist-info/METADATA").read_text("utf-8")
    metadata = email.message_from_string(found)
    urls = dict(url.split(", ") for url in metadata.get_all("Project-URL", []))
    return urls, metadata.get_payload()


def links(page):
    return re.findall(r"\]\((.*?)\)", page)


@pytest.mark.parametrize(
    ("server", "manual"),
    [
        ("https://github.com", "https://owner.github.io/name/"),
        (
            "https://example.org",
            f"https://example.org/Owner/name/blob/{TAG}/docs/index.md",
        ),
    ],
)
def test_a_release_links_to_its_own_repository_at_its_tag(tmp_path, server, manual):
    home = f"{server}/Owner/name"
    urls, page = released(tmp_path, home)
    assert (urls["Source"], urls["Documentation"]) == (home, manual)
    picture, invariants, *pages = links((ROOT / "README.md").read_text("utf-8"))
    expected = [
        f"{home}/raw/{TAG}/{picture}",
        *(f"{home}/blob/{TAG}/{p}" for p in pages),
    ]
    online = [manual, urls["Try it"]] if "github" in server else []
    assert links(page) == expected + online
    files = (link.partition("#")[0] for link in (picture, invariants, *pages))
    assert all((ROOT / path).is_file() for path in files)
    assert page.split("```")[1] == "sh\npip install fiveup\nfiveup demo\n"
    assert page.count("```sh") == 1 and "game.legal_moves()" in page
    assert "On Windows" not in page


def test_a_build_in_another_projects_workflow_has_no_link(tmp_path):
    urls, page = released(tmp_path)
    assert (urls, links(page)) == ({}, [])
    assert "pip install fiveup" in page and "Rulebook (`docs/rulebook.md`)" in page
