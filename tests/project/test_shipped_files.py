"""A data file that is missing or damaged gets one clear line, and never other answers."""

import shutil
import subprocess
import sys

import pytest

from hangwise import FileError, _core
from installation import PACKAGE, copy_package

DATA = PACKAGE / "data"
NAMES = sorted(
    path.relative_to(DATA).as_posix()
    for path in DATA.rglob("*")
    if path.is_file() and path.suffix != ".crc32" and not path.name.startswith("NOTICE")
)


def with_a_tenth_zeroed(content):
    start, size = len(content) * 3 // 4, len(content) // 10
    return content[:start] + bytes(size) + content[start + size :]


@pytest.mark.parametrize("name", NAMES)
def test_each_file_matches_its_checksum_until_it_is_damaged(name, tmp_path):
    content = _core.Shipped(str(DATA)).read(name)
    assert content == (DATA / name).read_bytes()

    shutil.copy(DATA / f"{name}.crc32", tmp_path / "copy.crc32")
    folder = _core.Shipped(str(tmp_path))
    with pytest.raises(FileError, match=r"cannot read .*copy: .*install hangwise again"):
        folder.read("copy")
    one_bit_off = content[:-1] + bytes([content[-1] ^ 1])
    for damaged in b"", content[:-1], one_bit_off, with_a_tenth_zeroed(content):
        (tmp_path / "copy").write_bytes(damaged)
        with pytest.raises(FileError, match="copy is damaged: install hangwise again"):
            folder.read("copy")


@pytest.fixture(scope="module")
def installation(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installation")
    copy_package(folder)
    return folder


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("english.tsv", ["_____"]),
        ("openings.tsv", ["_____"]),
        ("spelling.bin", ["z_q_x__"]),
        ("derived.bin", ["z_q_x__"]),
        ("clues.bin", ["_____", "--clue", "an animal"]),
        ("phrases.bin", ["star _ars"]),
        ("ratings.tsv", ["pick", "--length", "5"]),
        ("languages/fr/lexicon.tsv", ["_____", "--language", "fr"]),
        ("languages/fr/phrases.bin", ["__ _____", "--language", "fr"]),
    ],
)
def test_a_command_that_needs_a_damaged_file_says_so(name, arguments, installation):
    content, copy = (DATA / name).read_bytes(), installation / "hangwise" / "data" / name
    copy.write_bytes(with_a_tenth_zeroed(content))
    command = [sys.executable, "-m", "hangwise", *arguments]
    done = subprocess.run(command, cwd=installation, capture_output=True, text=True)
    copy.write_bytes(content)
    assert (done.returncode, done.stdout) == (2, "")
    [line] = done.stderr.splitlines()
    assert f"{name} is damaged" in line
