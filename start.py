"""Set Theorycraft up in a virtual environment of its own, and run it. It needs only Python 3.11 and pip.

python3 start.py            the tour
python3 start.py test       the tests; further arguments go to pytest
python3 start.py ARGUMENTS  `theorycraft ARGUMENTS`
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
EXTRAS = {"test": "[dev]", "demo": "[demo]"}


def install(extra: str) -> None:
    """Install once, and again whenever the dependencies change."""
    wanted = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    done = (
        ENVIRONMENT / f".installed-{hashlib.sha256(wanted + bytes(ROOT) + extra.encode()).hexdigest()[:12]}"
    )
    if done.exists():
        return
    print("Installing into .venv. This takes a minute or two, the first time only.", file=sys.stderr)
    if not any(PYTHON.parent.glob("pip*")):  # one that the user made is kept
        venv.create(ENVIRONMENT, with_pip=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-c", "constraints.txt", "-e", f".{extra}"], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed; pip's message above says why.")
    done.touch()


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file runs before pip can check
        sys.exit("Theorycraft needs Python 3.11 or newer.")
    command, *rest = arguments or ["tour"]
    install(EXTRAS.get(command, ""))
    if command == "test":
        os.chdir(ROOT)
        line = [str(PYTHON), "-m", "pytest", "-n", "auto", "--maxprocesses", "4", *rest]
    else:
        os.environ["THEORYCRAFT_COMMAND"] = f"{'python' if os.name == 'nt' else 'python3'} start.py"
        line = [str(PYTHON), "-m", "bot", command, *rest]
    if os.name == "nt":  # there, exec returns to the shell at once
        sys.exit(subprocess.call(line))
    os.execv(PYTHON, line)  # so that signals reach the bot itself


if __name__ == "__main__":
    main(sys.argv[1:])
