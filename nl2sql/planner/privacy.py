"""Error messages without the row values that engines and the compiler quote in them."""

import re

from nl2sql.schema.catalog import Catalog

# A quoted value can hold quotes and line breaks itself, so a quotation runs to the last mark of its kind.
PIECE = re.compile(r"""(?<![a-zA-Z])'.*'|".*"|“.*”|[\w.]*\w""", re.DOTALL)
WORD = re.compile(r"[\w.]*\w")


def without_values(message: str, seen: str, catalog: Catalog) -> str:
    """Keep only what cannot come from a row: the schema's names, words in `seen`, and unquoted prose.

    Prose is taken to be lower-case English words, so a value of that form that an engine prints unquoted stays.
    """
    known = {word.lower() for word in WORD.findall(seen)}
    known |= {name.lower() for column in catalog.columns() for name in (column.ref, column.table, column.name)}

    def mask(word: re.Match[str]) -> str:
        return word[0] if word[0].lower() in known else "…"

    def mask_piece(piece: re.Match[str]) -> str:
        is_prose = re.fullmatch(r"[a-z]+|Error|(role|measure)\.\w+", piece[0]) or (
            piece.start() == 0 and piece[0].isascii()
        )
        return piece[0] if is_prose and WORD.fullmatch(piece[0]) else WORD.sub(mask, piece[0])

    return PIECE.sub(mask_piece, message[:2000])
