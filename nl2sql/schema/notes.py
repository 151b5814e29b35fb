"""What a column's description says: its label, unit, enum labels and the column that it points at."""

import re
import unicodedata
from collections import Counter

from nl2sql.schema.catalog import Catalog, Column, Table

# When a vendor touched a row. These stay queryable, but no question is about them.
BOOKKEEPING = frozenset({"xgrq", "jsid", "updatetime", "inserttime"})

_MAGNITUDES = {"": 1.0, "千": 1e3, "万": 1e4, "百万": 1e6, "千万": 1e7, "亿": 1e8}
_UNIT = re.compile(
    r"\((?:单位:)?(?:人民币)?(?P<size>百万|千万|千|万|亿)?"
    r"(?P<unit>元|美元|港元|股|份|%|百分点|倍|人|户|次|笔|只|家|天|月|年|点)(?:/[股份张户人手])*\)"
)
_NUMBERING = re.compile(
    r"^(?:[#*]+|[一二三四五六七八九十]、|\([一二三四五]\)|[\d.]+\)|\d\.\d?(?=\D)|[A-Za-z]\.|[加减]:)+"
)
_FOOTNOTE = re.compile(r"(?<=[)量率计间期出])1+$")
_CODE = re.compile(r"(?:^|(?<=[:,;。、(\s]))(\d+|[A-Z]{3}\d{4}\w+)\s*[-—:=]\s*(?![\d.]+(?:[^\w]|$))")
_WORD = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_MOST_LABEL = 40  # characters; a longer comment is a note
_MOST_NOTE = 300
_MOST_COMMENT = 8000


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).split())


def split_comment(comment: str) -> tuple[str, str]:
    """A database comment as a label and a note.

    >>> split_comment("状态：0-正常，1-停用")
    ('状态', '0-正常,1-停用')
    """
    comment = tidy(comment[:_MOST_COMMENT])
    head = _CODE.split(comment)[0].rstrip(":,( ") if read_codes(comment) else comment
    head = re.split(r"[;。]|\. ", head)[0]
    label = head if len(head) <= _MOST_LABEL else re.split("[,:]", head)[0][:_MOST_LABEL]
    return label, comment[len(label) :].lstrip(":,;。. ")


def read_codes(note: str) -> dict[str, str]:
    """The enum that a note spells out.

    >>> read_codes("令LB=1,得到:1-是,2-否。")
    {'1': '是', '2': '否'}
    """
    # A bracket can open the list, but later ones belong to a label: 4-否(7-9月).
    marks = [mark for at, mark in enumerate(_CODE.finditer(note)) if not at or note[mark.start() - 1] != "("]
    if len(marks) == 1 and not (marks[0].start() == 0 or note[: marks[0].start()].endswith(("描述:", "常量:"))):
        return {}
    codes: dict[str, str] = {}
    for mark, end in zip(marks, [one.start() for one in marks[1:]] + [len(note)], strict=False):
        label = note[mark.end() : end].split("。")[0].strip(",;、. ")
        label = re.split(r",(?:其中|该字段|注)", label)[0]
        if label.count(")") > label.count("("):
            label = label[: label.rindex(")")]
        if label:
            codes.setdefault(mark[1], label)
    return codes


def read_notes(table: Table, catalog: Catalog) -> None:
    """Turn the raw labels and notes of a table's columns into labels, units, codes and references."""
    for column in table.columns:
        if column.name.lower() in BOOKKEEPING or column.label.lower() in ("id", "no description available"):
            column.label = ""
        _read_label(column)
        note = tidy(column.note)
        if column.type in ("integer", "text", "number"):
            column.codes = read_codes(note)
        column.references = column.references or _reference(note, table, catalog)
        # What became codes or a reference need not be read again in every prompt.
        said = column.codes or column.references or column.name.lower() in BOOKKEEPING
        column.note = "" if said else note[:_MOST_NOTE]
    labels = Counter(column.label.removeprefix("其中:") for column in table.columns)
    for column in table.columns:
        if labels[bare := column.label.removeprefix("其中:")] == 1:
            column.label = bare


def _read_label(column: Column) -> None:
    label = _FOOTNOTE.sub("", _NUMBERING.sub("", tidy(column.label)))
    if column.type in ("integer", "number") and (found := _UNIT.search(label)):
        column.unit, column.scale = found["unit"], _MAGNITUDES[found["size"] or ""]
        label = label[: found.start()] + label[found.end() :]
    column.label = label.strip()


def _reference(note: str, own: Table, catalog: Catalog) -> str:
    """The one table and column that a note says to join. A join that holds only sometimes is not a key."""
    if not re.search("关联|(?i:references)", note) or re.search(r"当.{1,40}时|LB\s*=", note):
        return ""
    words = [word.lower() for word in _WORD.findall(note)]
    named = [at for at, word in enumerate(words) if word != own.name.lower() and catalog.table(word)]
    if len({words[at] for at in named}) != 1:
        return ""
    table = catalog[words[named[0]]]
    return next((column.ref for word in words[named[0] + 1 :] if (column := table.column(word))), "")
