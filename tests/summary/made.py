"""Results made by hand, and an analyst that needs no workspace."""

from datetime import date
from types import SimpleNamespace

from langchain_core.language_models import FakeListChatModel

from nl2sql.models import Meter, Usage, open_model
from nl2sql.query.links import Item, Links, Step
from nl2sql.query.result import Output, Result
from nl2sql.query.runner import Runner
from nl2sql.schema.catalog import Catalog
from nl2sql.schema.concepts import Concepts
from nl2sql.schema.meanings import Format, Grounded
from nl2sql.settings import Settings
from nl2sql.summary.analyst import Analyst
from nl2sql.summary.gathering import Gathered
from nl2sql.watch import Watch


def asked(question="问", language="zh", **form):
    return Grounded(question, question, language, (), Format(**form))


def result_of(outputs, rows, **more):
    """An output is "label", or a dict of its fields and perhaps its `expression`. Types follow the cells."""
    made, items = [], []
    for at, output in enumerate(outputs):
        fields = {"label": output} if isinstance(output, str) else dict(output)
        cell = next((row[at] for row in rows if row[at] is not None), 0.0)
        kind = {str: "text", int: "integer", bool: "boolean", date: "date"}.get(type(cell), "number")
        items.append(Item(fields.pop("expression", "t.x")))
        made.append(Output(**{"id": f"o{at}", "type": kind} | fields))
    return Result(Step("q1", selects=items), made, rows, **{"total": len(rows)} | more)


def report_of(result, request="总结", meter=None, tools=None, language="zh", warehouse=None, **settings):
    indexes, runner = (
        SimpleNamespace(catalog=Catalog(), folder=None),
        Runner(Catalog(), Concepts({}, {}), None, warehouse),
    )
    analyst = Analyst(indexes, runner, tools, Settings(**settings))
    return analyst.report(asked(request, language), Gathered(request, Links(), [result]), meter, Watch())


class Scripted(Meter):
    """Gives its replies in order, or raises them, and keeps the prompts."""

    def __init__(self, *replies):
        super().__init__(open_model(Settings(), FakeListChatModel(responses=[""])), Usage(), Watch())
        self.replies, self.prompts = list(replies), []

    def ask(self, messages, temperature=None):
        self.prompts.append(messages)
        reply = self.replies.pop(0)
        if isinstance(reply, Exception):
            raise reply
        return SimpleNamespace(text=reply, think="")


def monthly(values, label="销量", start=2019, **output):
    rows = [[date(start + at // 12, at % 12 + 1, 1), value] for at, value in enumerate(values)]
    return result_of([{"label": "日期", "axis": "date"}, {"label": label, **output}], rows)


def quotes(closes, changes):
    outputs = [{"label": "日期", "axis": "date"}]
    outputs += [{"label": "收盘价", "unit": "元", "expression": "role.close"}]
    outputs += [{"label": "涨跌幅", "unit": "%", "expression": "role.change"}]
    return result_of(
        outputs, [[date(2021, 3, 1 + at), *row] for at, row in enumerate(zip(closes, changes, strict=True))]
    )
