"""The package's data files. Each is opened through `SHIPPED`, which checks it for damage."""

import os

from .. import _core

SHIPPED = _core.Shipped(os.path.join(os.path.dirname(os.path.dirname(__file__)), "data"))
