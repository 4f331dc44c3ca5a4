"""Classroom 50 runs this in a student's checkout, and reads the two files that it leaves there."""

import shutil
import subprocess
import tempfile
from pathlib import Path


def main() -> None:
    here = Path(__file__).resolve().parent
    stagecheck = here / "stagecheck"
    stagecheck.chmod(0o755)
    stage = (here / "stage").read_text().strip()
    with tempfile.TemporaryDirectory() as out:
        assignment = ["--stage", stage, "--rubric", str(here / "rubric.toml")]
        manner = ["--out", out, "--export", "classroom50", "--disposable"]
        subprocess.run([str(stagecheck), "grade", "--single", ".", *assignment, *manner], check=True)
        for name in ["result.json", "release-body.md"]:
            shutil.copy(next(Path(out).glob(f"reports/*/{name}")), name)


if __name__ == "__main__":
    main()
