"""What the page shows of a turn beyond its JSON: tables spelt as the answer spells them, charts, and laid-out SQL."""

from typing import Any

from nl2sql.agent import Agent
from nl2sql.errors import Cancelled
from nl2sql.schema.meanings import Grounded, Language
from nl2sql.summary.cells import spellers
from nl2sql.turn import Turn, json_cell


def view_of(turn: Turn, agent: Agent) -> dict[str, Any]:
    language: Language = "zh" if turn.language == "zh" else "en"
    results = turn.results if turn.status == "answered" else []
    tables = [
        {
            "columns": [output.label for output in result.outputs],
            "numeric": [output.type in ("number", "integer") for output in result.outputs],
            "cells": [
                [spell(cell, gloss=len(result.rows) == 1) for spell, cell in zip(spelt, row, strict=True)]
                for row in result.rows
            ],
            "values": [[json_cell(cell) for cell in row] for row in result.rows],  # to sort by
            "total": max(result.total, len(result.rows)),
        }
        for result, spelt in zip(results, spellers(Grounded("", "", language, ()), results), strict=True)
        if result.rows and not result.empty
    ]
    return {
        "tables": tables,
        "charts": _charts(turn, language) if tables else [],
        "sql": agent.laid_out(turn.sql),
        "report": bool(turn.report),
        "stopped": isinstance(turn.error, Cancelled),
    }


def _charts(turn: Turn, language: Language) -> list[str]:
    from nl2sql.summary.charts import chart_svg

    if turn.report:
        return list(turn.report.charts)
    return [chart for result in turn.results if (chart := chart_svg(result, language))]
