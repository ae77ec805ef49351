"""Sentence embeddings from all-MiniLM-L6-v2, kept on disk so that each text is embedded once."""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Tokenizer

from ..common.sources import DOWNLOADS

MODEL = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"

Floats = NDArray[np.float32]

_RECORD = np.dtype([("key", "<u8"), ("vector", "<f2", 384)])
_CACHE = DOWNLOADS / f"embeddings-{REVISION[:8]}.bin"
_TOKENS_A_BATCH = 512


def embed(texts: Sequence[str]) -> Floats:
    """A unit vector for each text."""
    keys = [_key(text) for text in texts]
    known = set(_cached()["key"].tolist())
    missing = {text: None for text, key in zip(texts, keys, strict=True) if key not in known}
    if missing:
        with _CACHE.open("ab") as cache:
            for records in _encode(list(missing)):
                cache.write(records.tobytes())
    records = _cached()
    row_of = {key: row for row, key in enumerate(records["key"].tolist())}
    return records["vector"][[row_of[key] for key in keys]].astype(np.float32)


def _key(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8], "little")


def _cached() -> NDArray[np.void]:
    with _CACHE.open("ab") as cache:
        # An interrupted run may have left part of a record.
        cache.truncate(cache.tell() - cache.tell() % _RECORD.itemsize)
    return np.fromfile(_CACHE, _RECORD)


def _encode(texts: list[str]) -> Iterator[NDArray[np.void]]:
    settings = Tokenizer.from_file(_fetch("tokenizer.json"))
    settings.padding = None
    tokenizer = settings.compile()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(_fetch("onnx/model.onnx"), options)

    # Texts of one length share a batch, so none is padded.
    tokenized = sorted(((tokenizer.encode(t).ids, t) for t in texts), key=lambda x: len(x[0]))
    for length, group in groupby(tokenized, key=lambda x: len(x[0])):
        alike, size = list(group), 1 + _TOKENS_A_BATCH // length
        for batch in (alike[start : start + size] for start in range(0, len(alike), size)):
            ids = np.array([ids for ids, _ in batch], np.int64)
            inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
            pooled = session.run(None, inputs)[0].mean(axis=1)
            records = np.empty(len(batch), _RECORD)
            records["key"] = [_key(text) for _, text in batch]
            records["vector"] = pooled / np.linalg.norm(pooled, axis=1, keepdims=True)
            yield records


def _fetch(name: str) -> Path:
    return Path(hf_hub_download(MODEL, name, revision=REVISION))
