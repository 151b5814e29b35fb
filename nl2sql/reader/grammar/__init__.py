"""The grammar: rules that rewrite a clause's words into phrases."""

from nl2sql.reader.grammar import comparisons, compounds, conditions, counts, dates, measures, moves, references
from nl2sql.reader.setting import Setting
from nl2sql.reader.tokens import Token

PASSES = (references, dates, measures, moves, compounds, counts, conditions, comparisons)


def phrases(setting: Setting, tokens: list[Token]) -> list[Token]:
    for module in PASSES:
        tokens = module.rule.apply(setting, tokens)
    return tokens
