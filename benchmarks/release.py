"""The last release, for benchmarks that run it beside today's code. It needs the Git history."""

import io
import subprocess
import zipfile
from pathlib import Path

RELEASE = "bf9a9c6"
REPOSITORY = Path(__file__).parent.parent


def unpack(folder: Path) -> Path:
    """Returns the directory from which the release's package is imported."""
    command = ["git", "archive", "--format=zip", RELEASE, "src"]
    with zipfile.ZipFile(io.BytesIO(subprocess.check_output(command, cwd=REPOSITORY))) as files:
        files.extractall(folder)
    return folder / "src"
