"""Optional embeddings, which reorder the best word matches. When they fail, the word order stands."""

import json
import os
import time
from array import array
from collections.abc import Callable, Sequence
from functools import cached_property
from math import sqrt

from skilllint.catalog.cards.card import Card
from skilllint.model.cache_file import CacheFile
from skilllint.model.machine import Machine

DEFAULT_MODELS = {"ollama": "nomic-embed-text", "onnx": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"}
ONNX_FILES = ("tokenizer.json", "onnx/model.onnx")
# What a family of models was trained to find before a prompt, and before a text that is searched.
PREFIXES = {"nomic-embed-text": ("search_query: ", "search_document: ")}
OLLAMA_PORT = 11434
OLLAMA_SECONDS = 20.0  # the first request waits for the model to load
RETRY_SECONDS = 60
Embed = Callable[[list[str]], Sequence[Sequence[float]]]


class Embeddings:
    """Only the candidates for a prompt are embedded, and their vectors are cached."""

    def __init__(self, machine: Machine, backend: str, download: bool = False) -> None:
        self.backend = backend
        self.problem: str | None = None
        self._machine = machine
        self._model = machine.environment.get("SKILLLINT_EMBEDDING_MODEL") or DEFAULT_MODELS[backend]
        self._download = download
        self._file = CacheFile(machine, "vectors", f"{backend} {self._model}")
        self._vectors: dict[str, bytes] = self._file.load() or {}
        self._retry_at = 0.0

    def similarity(self, prompt: str, cards: list[Card]) -> list[float] | None:
        if time.monotonic() < self._retry_at:
            return None
        asking, telling = next((pair for family, pair in PREFIXES.items() if family in self._model), ("", ""))
        texts = [f"{telling}{card.id.replace('-', ' ')}: {card.description}" for card in cards]
        missing = [text for text in texts if text not in self._vectors]
        try:
            query, *fresh = map(_unit, self._embed([asking + prompt, *missing]))
            self._vectors.update(zip(missing, map(array.tobytes, fresh), strict=True))
            cosines = [
                sum(a * b for a, b in zip(query, array("f", self._vectors[text]), strict=True)) for text in texts
            ]
        except Exception as error:  # each backend fails in ways of its own, and none may fail the call
            self.problem = f"{type(error).__name__}: {error}"
            self._retry_at = time.monotonic() + RETRY_SECONDS
            return None
        self.problem = None
        if missing:
            self._file.save(self._vectors)
        return cosines

    @cached_property
    def _embed(self) -> Embed:
        return self._ollama if self.backend == "ollama" else self._load_onnx()

    def _ollama(self, texts: list[str]) -> Sequence[Sequence[float]]:
        from urllib import request

        address = ollama_address(self._machine.environment.get("OLLAMA_HOST", ""))
        body = json.dumps({"model": self._model, "input": texts}).encode()
        call = request.Request(f"{address}/api/embed", body, {"Content-Type": "application/json"})
        # No proxy: prompts are private.
        with request.build_opener(request.ProxyHandler({})).open(call, timeout=OLLAMA_SECONDS) as reply:
            vectors: list[list[float]] = json.load(reply)["embeddings"]
        return vectors

    def _load_onnx(self) -> Embed:
        folder = self._machine.absolute(self._model)
        if not os.path.isdir(folder):
            folder = f"{self._machine.cache}/models/{self._model}"
            for name in ONNX_FILES if self._download else ():
                from huggingface_hub import hf_hub_download

                hf_hub_download(self._model, name, local_dir=folder)
        if not all(os.path.isfile(f"{folder}/{name}") for name in ONNX_FILES):
            raise FileNotFoundError(f"{self._model} is not here yet. Pass --download-model once.")
        import numpy
        from onnxruntime import InferenceSession
        from tokenizers import Tokenizer, Truncation

        tokenizer = Tokenizer.from_file(f"{folder}/{ONNX_FILES[0]}").compile()
        session = InferenceSession(f"{folder}/{ONNX_FILES[1]}")

        def embed(text: str) -> Sequence[float]:
            ids = numpy.array([tokenizer.encode(text, padding=None, truncation=Truncation(256)).ids], dtype=numpy.int64)
            feeds = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
            states = session.run(None, {each.name: feeds[each.name] for each in session.get_inputs()})[0]
            return list(states[0].mean(axis=0).tolist())

        return lambda texts: [embed(text) for text in texts]


def ollama_address(setting: str) -> str:
    """Read `OLLAMA_HOST` as Ollama does: any part may be missing, and a scheme brings its own default port."""
    from urllib.parse import urlsplit

    scheme, _, rest = setting.strip("\"' ").rpartition("://")
    host, slash, path = rest.partition("/")
    parts = urlsplit(f"//[{host}]" if host.count(":") > 1 and "[" not in host else f"//{host}")
    name = parts.hostname or "127.0.0.1"
    port = parts.port or {"http": 80, "https": 443}.get(scheme, OLLAMA_PORT)
    return f"{scheme or 'http'}://{f'[{name}]' if ':' in name else name}:{port}{slash}{path}".rstrip("/")


def _unit(vector: Sequence[float]) -> "array[float]":
    length = sqrt(sum(value * value for value in vector)) or 1
    return array("f", (value / length for value in vector))
