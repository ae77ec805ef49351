"""The package's data files, which the engine maps as it needs them."""

import os

from .. import _core

DATA_FOLDER = os.path.join(os.path.dirname(os.path.dirname(__file__)), "data")
SHIPPED = _core.Shipped(DATA_FOLDER)
