"""Finds the toolmatter binary that came with this package."""

from importlib.metadata import files
from pathlib import Path


def binary_path() -> Path:
    """The binary's path. Installers record where they put it, and it need not be on the PATH."""
    for file in files("toolmatter") or []:
        if file.name in ("toolmatter", "toolmatter.exe"):
            return Path(str(file.locate())).resolve()
    raise FileNotFoundError("the toolmatter package has no binary; install it again")
