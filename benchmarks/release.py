"""The last release, for benchmarks that run it beside today's code. It needs the Git history."""

import io
import subprocess
import tarfile
from pathlib import Path

RELEASE = "bf9a9c6"
REPOSITORY = Path(__file__).parent.parent


def unpack(folder: Path) -> Path:
    """Returns the directory from which the release's package is imported."""
    archive = subprocess.check_output(["git", "archive", RELEASE, "src"], cwd=REPOSITORY)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder / "src"
