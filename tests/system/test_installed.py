"""Installed outside the checkout, the package brings its starter packs and migrations along."""

import json
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from bot.examples import EXAMPLES
from tests.support.homes import settings_for
from tests.support.process import environment

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def wheel(folder):
    run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the files as they are now, committed or not."""
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", ".venv", ".*_cache"))
    for command in (["init", "--quiet"], ["add", "."], ["commit", "--quiet", "--message=copy"]):
        run("git", "-c", "user.name=test", "-c", "user.email=test@example.org", *command, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_each_game_works(source, tmp_path):
    prefix = tmp_path / "environment"
    venv.create(prefix)
    pip = (sys.executable, "-m", "pip", "--python", prefix / "bin/python")
    run(*pip, "install", "--quiet", "--no-deps", source(tmp_path / "source"))
    # The dependencies are borrowed. A path added this way doesn't bring the editable checkout with it.
    packages = next(prefix.glob("lib/*/site-packages"))
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))

    output = run(
        *(prefix / "bin/theorycraft", "chat", "--json"),
        input="".join(f"{json.dumps({'text': text})}\n" for texts in EXAMPLES.values() for text in texts),
        env=environment(settings_for(tmp_path / "home"), PYTHONPATH=""),
        cwd=tmp_path / "home",
    )
    deck, tweak, build, _, level_up = map(json.loads, output.splitlines())
    assert (deck["deck"]["legal"], build["builds"][0]["legal"]) == (True, True)
    assert tweak["changes"]
    assert level_up["suggestions"]
