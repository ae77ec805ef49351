"""Writes what the package's editions.py needs to get an earlier english.tsv back from today's."""

import gzip


def difference(today: bytes, earlier: bytes) -> bytes:
    """In the form that data/README.md describes."""
    rows = {line.partition(b"\t")[0]: line for line in earlier.splitlines()}
    changes = []
    for line in today.splitlines():
        word, *fields = line.split(b"\t")
        old_fields = rows.pop(word, b"").split(b"\t")[1:]
        kept = (b"" if old == new else old for old, new in zip(old_fields, fields, strict=False))
        changes.append(b"\t".join(kept).rstrip(b"\t") if old_fields else b"-")
    lines = (line + b"\n" for line in (*changes, *rows.values()))
    return gzip.compress(b"".join(lines), mtime=0)
