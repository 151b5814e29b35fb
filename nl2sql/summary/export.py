"""Writing a turn to a file. Text from data or questions stays text: it is never markup, and never a formula."""

import csv
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any

from nl2sql.errors import InputError
from nl2sql.files import replacing
from nl2sql.query.result import Output, Result
from nl2sql.schema.meanings import Grounded, Language
from nl2sql.summary.answer import word_answer
from nl2sql.summary.cells import VERDICTS, is_missing, is_number, spell_date, spellers
from nl2sql.summary.figures import exact

if TYPE_CHECKING:
    from nl2sql.summary.report import Report

PAGE = Path(__file__).parent / "page.html"
PAGE_ROWS = 200
CELL_CHARACTERS = 32_767  # Excel's limit
EXCEL_DIGITS = 15
FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
HEADINGS = {
    "zh": {"question": "问题", "answer": "回答", "reading": "口径", "data": "数据", "about": "说明",
           "chain": "统计工具", "cut": "共{}行，此处只有前{}行。"},
    "en": {"question": "Question", "answer": "Answer", "reading": "Reading", "data": "Data", "about": "About",
           "chain": "Tools", "cut": "Of {} rows, only the first {} are here."},
}  # fmt: skip


@dataclass
class Document:
    question: str
    answer: str
    reading: str
    results: list[Result]
    report: "Report | None"
    language: Language

    def heading(self, name: str) -> str:
        return HEADINGS[self.language][name]

    def cut_note(self, result: Result, rows: int) -> str:
        total = max(result.total, len(result.rows))
        return self.heading("cut").format(total, rows) if total > rows else ""

    def tables(self) -> list[tuple[list[str], list[list[str]], str]]:
        """For a page: each result's header, its first rows as the answer spells them, and a note if it is cut."""
        spelt = spellers(Grounded("", "", self.language, ()), self.results)
        return [
            (
                [output.label for output in result.outputs],
                [[spell(cell) for spell, cell in zip(columns, row, strict=True)] for row in result.rows[:PAGE_ROWS]],
                self.cut_note(result, len(result.rows[:PAGE_ROWS])),
            )
            for result, columns in zip(self.results, spelt, strict=True)
        ]

    def charts(self) -> list[str]:
        from nl2sql.summary.charts import chart_svg

        if self.report:
            return self.report.charts
        return [chart for result in self.results if (chart := chart_svg(result, self.language))]


def check_suffix(path: Path) -> None:
    if path.suffix.lower() not in WRITERS:
        raise InputError(f"Cannot export to {path.name}: its name must end in one of {', '.join(SUFFIXES)}.")


def export(
    path: Path,
    question: str,
    reading: str,
    results: list[Result],
    report: "Report | None" = None,
    answer: str = "",
    fetch: Callable[[Result], Result] | None = None,
) -> None:
    """`fetch` gets the rest of a result that was cut, for the formats that hold every row."""
    check_suffix(path)
    suffix = path.suffix.lower()
    language: Language = "zh" if re.search("[一-鿿]", question) and not re.search(r"[a-z]+ [a-z]+", question) else "en"
    answer = answer or (report.text if report else word_answer(Grounded(question, question, language, ()), results))
    if fetch and suffix in (".csv", ".xlsx"):
        results = [fetch(result) for result in results]
    with replacing(path) as draft:
        WRITERS[suffix](draft, Document(question, answer, reading, results, report, language))


def _header(output: Output) -> str:
    return f"{output.label}({output.unit})" if output.unit else output.label


def _write_text(path: Path, document: Document) -> None:
    text = document.report.terminal() if document.report else document.answer
    path.write_text("\n\n".join(filter(None, [document.question, text, document.reading])) + "\n", "utf-8", "replace")


def _write_svg(path: Path, document: Document) -> None:
    if not (charts := document.charts()):
        raise InputError("This result has no chart: it needs a number over dates or groups.")
    path.write_text(charts[0], "utf-8")


def _plain_markdown(text: str) -> str:
    text = re.sub(r"([\\`*_\[\]<>|#~&$])", r"\\\1", " ".join(text.split()))
    return re.sub(r"^(\d*)([-+=.)])(?=\s|[-=]|$)", r"\1\\\2", text)


def _write_markdown(path: Path, document: Document) -> None:
    blocks = [f"# {_plain_markdown(document.question)}", *map(_plain_markdown, document.answer.splitlines())]
    if document.reading:
        blocks.append(f"> {_plain_markdown(document.reading)}")
    for (header, rows, note), result in zip(document.tables(), document.results, strict=True):
        lines = ["| " + " | ".join(map(_plain_markdown, row)) + " |" for row in [header, *rows]]
        lines.insert(1, "|" + "---|" * len(header))
        fence = "`" * (max(map(len, re.findall("`+", result.sql)), default=0) + 3)
        blocks += [f"## {document.heading('data')}", "\n".join(lines), note, f"{fence}sql\n{result.sql}\n{fence}"]
    path.write_text("\n\n".join(filter(None, blocks)) + "\n", "utf-8", "replace")


def _write_html(path: Path, document: Document) -> None:
    from string import Template

    def tag(name: str, text: str, kind: str = "") -> str:
        return f"<{name}{f' class={kind}' if kind else ''}>{escape(text)}</{name}>" if text or name == "td" else ""

    body = [tag("h1", document.question), *(tag("p", line) for line in document.answer.splitlines())]
    body += [tag("p", document.reading, "note"), *(f"<figure>{chart}</figure>" for chart in document.charts())]
    for (header, rows, note), result in zip(document.tables(), document.results, strict=True):
        kinds = ["number" * (output.type in ("number", "integer")) for output in result.outputs]
        lines = [
            "<tr>" + "".join(tag(name, cell, kind) for cell, kind in zip(row, kinds, strict=True)) + "</tr>"
            for name, row in [("th", header), *(("td", row) for row in rows)]
        ]
        body += [tag("h2", document.heading("data")), f"<div class=rows><table>{''.join(lines)}</table></div>"]
        body += [tag("p", note, "note"), f"<details><summary>SQL</summary>{tag('pre', result.sql)}</details>"]
    if document.report and document.report.chain:
        body.append(tag("p", f"{document.heading('chain')}: {' → '.join(document.report.chain)}", "note"))
    page = Template(PAGE.read_text("utf-8"))
    text = page.substitute(language=document.language, title=escape(document.question), body="\n".join(body))
    path.write_text(text, "utf-8", "replace")


def _as_text(cell: Any, language: Language) -> str:
    if is_missing(cell):
        return ""
    if isinstance(cell, bool):
        return VERDICTS[language][not cell]
    if is_number(cell):
        return f"{exact(cell):f}"
    return spell_date(cell) if isinstance(cell, date) else str(cell)


def _write_csv(path: Path, document: Document) -> None:
    """Several results follow each other, parted by an empty line."""
    if any(result.cut for result in document.results):
        raise InputError("The result was cut, and a CSV file cannot say so. Raise max_rows, or export to .xlsx.")
    # The byte-order mark is what makes Excel read Chinese.
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        writer = csv.writer(file)
        for at, result in enumerate(document.results):
            for row in [*[[]] * bool(at), [_header(output) for output in result.outputs], *result.rows]:
                texts = ((cell, _as_text(cell, document.language)) for cell in row)
                writer.writerow(
                    "'" + text if FORMULA.match(text) and not is_number(cell) else text for cell, text in texts
                )


def _write_xlsx(path: Path, document: Document) -> None:
    import xlsxwriter

    try:
        with xlsxwriter.Workbook(path, {"constant_memory": True, "remove_timezone": True}) as book:
            _fill_workbook(book, document)
    except xlsxwriter.exceptions.FileCreateError as error:
        raise error.args[0] from error  # the OSError, which `replacing` words


def _fill_workbook(book: Any, document: Document) -> None:
    bold, wrapped = book.add_format({"bold": True, "valign": "top"}), book.add_format({"text_wrap": True})
    days, times = (book.add_format({"num_format": form}) for form in ("yyyy-mm-dd", "yyyy-mm-dd hh:mm:ss"))
    whole, cents = (book.add_format({"num_format": form}) for form in ("0", "0.00##"))
    about = [(document.heading(name), getattr(document, name)) for name in ("question", "answer", "reading")]
    for number, result in enumerate(document.results, 1):
        sheet = book.add_worksheet(document.heading("data") + (str(number) if len(document.results) > 1 else ""))
        sheet.set_column(0, len(result.outputs) - 1, 18)
        sheet.freeze_panes(1, 0)
        for at, output in enumerate(result.outputs):
            sheet.write_string(0, at, _header(output), bold)
        for line, row in enumerate(result.rows, 1):
            for at, cell in enumerate(row):
                if isinstance(cell, date) and cell.year >= 1900:
                    sheet.write_datetime(line, at, cell, times if isinstance(cell, datetime) else days)
                elif is_number(cell) and _fits_excel(cell):
                    sheet.write_number(
                        line, at, float(cell), whole if isinstance(cell, int) else cents if abs(cell) >= 0.01 else None
                    )
                elif text := _as_text(cell, document.language):
                    sheet.write_string(line, at, text[:CELL_CHARACTERS])
        about += [("SQL", result.sql), (sheet.name, document.cut_note(result, len(result.rows)))]
    sheet = book.add_worksheet(document.heading("about"))
    sheet.set_column(1, 1, 110)
    for line, (name, text) in enumerate(one for one in about if one[1]):
        sheet.write_string(line, 0, name, bold)
        sheet.write_string(line, 1, text[:CELL_CHARACTERS], wrapped)


def _fits_excel(cell: int | float | Decimal) -> bool:
    """An exact number with more digits than Excel keeps goes as text, rather than changed."""
    return isinstance(cell, float) or len(f"{exact(cell):f}".replace(".", "").strip("-0")) <= EXCEL_DIGITS


WRITERS = {
    ".txt": _write_text,
    ".md": _write_markdown,
    ".html": _write_html,
    ".svg": _write_svg,
    ".xlsx": _write_xlsx,
    ".csv": _write_csv,
}
SUFFIXES = tuple(WRITERS)
