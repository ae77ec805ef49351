"""The package's public names, and what it costs to import."""

import importlib
import pkgutil
import subprocess
import sys

import pytest

import hangwise


def test_every_public_name_survives_the_import_of_every_module():
    for module in pkgutil.walk_packages(hangwise.__path__, "hangwise."):
        importlib.import_module(module.name)
    for name in set(hangwise.__all__) - {"__version__"}:
        value = getattr(hangwise, name)
        assert callable(value), name
        assert value.__name__ == name
        assert value.__doc__, name


def test_only_public_names_are_loaded_on_demand():
    lazy = {name for names in hangwise._HOMES.values() for name in names.split()}
    assert lazy | {"__version__"} == set(hangwise.__all__) == set(dir(hangwise))
    with pytest.raises(AttributeError, match="Solvr"):
        hangwise.Solvr  # noqa: B018


def test_a_piped_suggestion_imports_nothing_slow():
    program = (
        "import argparse, sys; argparse.ArgumentParser(); before = set(sys.modules)\n"
        "from hangwise.cli import main; main(['_la___g', '-i', 'es', '-s', 'entropy'])\n"
        "print(*set(sys.modules) - before)"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    loaded = {name.partition(".")[0] for name in done.stdout.decode().splitlines()[-1].split()}
    assert "hangwise" in loaded
    assert not loaded & {"rich", "typing", "dataclasses", "pathlib", "json", "difflib"}
