"""One retriever for fields, examples and tools: BM25, fused with embeddings in Chroma when an embedder is set."""

import hashlib
import logging
import re
import shutil
import threading
import unicodedata
from collections import Counter
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any

from nl2sql.errors import InputError

_RUN = re.compile(r"[\u3400-\u9fff]+|[A-Z]+(?![a-z])|[A-Za-z][a-z]*|\d+")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|e|s)$")
_STOP = {"a", "an", "and", "are", "did", "for", "how", "in", "is", "it", "of", "on", "the", "to", "was", "were", "what"}
_FUSED = 200  # nearest vectors that take part in a fusion
_BATCH = 64
_EXTRAS = "An embedder needs the extras: pip install 'nl2sql[semantic,local]'."
_lock = threading.RLock()  # neither a tokenizer nor a Chroma client that is being opened can be shared


def tokens(text: str) -> list[str]:
    """Characters and their pairs for Chinese, which need no dictionary; word stems for the rest.

    >>> tokens("收盘价 ClosePrices")
    ['收', '盘', '价', '收盘', '盘价', 'clos', 'pric']
    """
    found: list[str] = []
    for run in _RUN.findall(unicodedata.normalize("NFKC", text)):
        if run.isascii():
            word = run.lower()
            found += [] if word in _STOP else [_ENDING.sub("", word)[:7] if word.isalpha() else word]
        else:
            found += [*run, *map("".join, pairwise(run))]
    return found


class Index:
    """Built on first use. Vectors are kept in `folder`, or in memory if there is none."""

    def __init__(self, name: str, documents: list[str], folder: Path | None, embedder: str = "") -> None:
        self.name, self.documents, self.folder, self.embedder = name, documents, folder, embedder

    def nearest(self, text: str, k: int) -> list[int]:
        """The positions of at most `k` documents, best first. Without an embedder, each shares a token with `text`."""
        return list(self.scores(text))[:k]

    def scores(self, text: str) -> dict[int, float]:
        """By position, best first, and at most 1."""
        scores = self._lexical(text)
        if self.embedder and self.documents:
            # Scores are mixed, not ranks: a small model misses exact terms, so a plain match must keep its lead.
            mixed = Counter({at: 0.7 * score for at, score in scores.items()})
            mixed.update({at: 0.3 * score for at, score in self._semantic(text).items()})  # type: ignore[arg-type]
            return dict(mixed.most_common())
        return scores

    def _lexical(self, text: str) -> dict[int, float]:
        known = [token for token in dict.fromkeys(tokens(text)) if self._bm25 and token in self._bm25.vocab_dict]
        if not known:
            return {}
        scores = self._bm25.get_scores(known)
        order = (-scores).argsort(kind="stable")[: int((scores > 0).sum())]
        return dict(zip(order.tolist(), (scores[order] / scores.max()).tolist(), strict=True))

    @cached_property
    def _bm25(self) -> Any:
        import bm25s

        logging.getLogger("bm25s").setLevel(logging.WARNING)  # it sets DEBUG on import
        corpus = [tokens(document) for document in self.documents]
        if not any(corpus):
            return None
        index = bm25s.BM25(k1=0.9, b=0.5)
        index.index(corpus, show_progress=False)
        return index

    def _semantic(self, text: str) -> dict[int, float]:
        with _lock:
            found = self._vectors.query(
                query_embeddings=embed(self.embedder, [text]),
                n_results=min(_FUSED, len(self._ids)),
                include=["distances"],
            )
        distances = found["distances"][0]
        spread = (distances[-1] - distances[0]) or 1.0
        near = {
            key: 1 - (distance - distances[0]) / spread
            for key, distance in zip(found["ids"][0], distances, strict=True)
        }
        return {at: score for key, score in near.items() for at in self._ids.get(key, [])}

    @cached_property
    def _ids(self) -> dict[str, list[int]]:
        """A document is stored under its digest, so only new text is ever embedded."""
        ids: dict[str, list[int]] = {}
        for at, document in enumerate(self.documents):
            ids.setdefault(_digest(document), []).append(at)
        return ids

    @cached_property
    def _vectors(self) -> Any:
        try:
            from chromadb.api.client import Client
            from chromadb.errors import ChromaError
        except ImportError as error:
            raise InputError(_EXTRAS) from error

        try:
            return self._synced()
        except (ChromaError, ValueError):
            if self.folder:  # vectors are derived, so a damaged store is made again
                Client.clear_system_cache()
                shutil.rmtree(self.folder / "vectors", ignore_errors=True)
        try:
            return self._synced()
        except (ChromaError, ValueError) as error:
            raise InputError(f"Cannot store vectors in {self.folder}: {error}") from error

    def _synced(self) -> Any:
        import chromadb

        settings = chromadb.Settings(anonymized_telemetry=False)
        if self.folder:
            client, key = chromadb.PersistentClient(self.folder / "vectors", settings), self.embedder
        else:
            client, key = chromadb.EphemeralClient(settings), self.embedder + "".join(self._ids)
        name = f"{self.name}-{_digest(key)}"
        store = client.get_or_create_collection(name, embedding_function=None, metadata={"hnsw:space": "cosine"})
        stored = set(store.get(include=[])["ids"])
        if stale := stored - self._ids.keys():
            store.delete(list(stale))
        new = sorted(self._ids.keys() - stored, key=lambda key: len(self.documents[self._ids[key][0]]))  # less padding
        for start in range(0, len(new), _BATCH):
            keys = new[start : start + _BATCH]
            store.upsert(keys, embed(self.embedder, [self.documents[self._ids[key][0]] for key in keys]))
        return store


def embed(embedder: str, texts: list[str]) -> Any:
    """A row for each text: the mean of its tokens' last hidden states."""
    tokenizer, model = _model(embedder)
    batch = tokenizer(texts, padding=True, truncation=True, max_length=128, return_tensors="pt")
    mask = batch["attention_mask"].unsqueeze(-1)
    return ((model(**batch).last_hidden_state * mask).sum(1) / mask.sum(1)).float().numpy()


@cache
def _model(embedder: str) -> tuple[Any, Any]:
    try:
        from transformers import AutoModel, AutoTokenizer
        from transformers.utils.logging import disable_progress_bar

        disable_progress_bar()
        return AutoTokenizer.from_pretrained(embedder), AutoModel.from_pretrained(embedder).eval().requires_grad_(False)
    except ImportError as error:
        raise InputError(_EXTRAS) from error
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot load the embedder {embedder!r}: {str(error).splitlines()[0]}") from error


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
