"""A copy of the installed package, for a test to damage."""

import shutil
from pathlib import Path

import hangwise

PACKAGE = Path(hangwise.__file__).parent


def copy_package(folder, ignore=None):
    """Python imports the copy when it is run in `folder`."""
    # The default way to copy needs a call that Wine lacks.
    return shutil.copytree(PACKAGE, folder / "hangwise", ignore=ignore, copy_function=shutil.copy)
