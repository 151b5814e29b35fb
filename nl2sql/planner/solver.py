"""A turn on the model's path, top to bottom."""

from collections.abc import Sequence

from nl2sql.errors import Error
from nl2sql.fewshot import Examples
from nl2sql.models import Meter
from nl2sql.planner.briefing import Briefing
from nl2sql.planner.linker import link
from nl2sql.planner.prompting import Dialogue, Variant
from nl2sql.planner.reflector import settle
from nl2sql.planner.splitter import Plan, plan_question
from nl2sql.planner.voting import vote
from nl2sql.query.links import Links
from nl2sql.query.result import Exchange, Result, Solution
from nl2sql.query.runner import Runner
from nl2sql.schema.indexing import Indexes
from nl2sql.schema.meanings import Grounded
from nl2sql.settings import Settings
from nl2sql.watch import Watch

READ_AS = {"zh": "理解为：{}", "en": "read as: {}"}


class Planner:
    """Thread-safe: it keeps nothing of a turn."""

    def __init__(self, indexes: Indexes, examples: Examples, runner: Runner, settings: Settings) -> None:
        self.indexes, self.examples, self.runner, self.settings = indexes, examples, runner, settings
        self.variant = Variant()

    def solve(
        self,
        grounded: Grounded,
        history: Sequence[Exchange],
        meter: Meter,
        watch: Watch,
        missed: Sequence[Grounded] = (),
    ) -> Solution:
        """An error that leaves here carries `parse_failures` and `think`, as a solution does."""
        dialogues: list[Dialogue] = []

        def candidate(temperature: float | None) -> Solution:
            dialogues.append(Dialogue(meter, self.variant, temperature))
            return self._solve_once(grounded, history, missed, dialogues[-1], watch)

        try:
            solution = vote(candidate, self.settings.candidates, grounded.language)
        except Error as error:
            vars(error).update(parse_failures=_parse_failures(dialogues), think="\n".join(dialogues[0].thoughts))
            raise
        solution.parse_failures = _parse_failures(dialogues)
        return solution

    def plan(
        self, grounded: Grounded, history: Sequence[Exchange], dialogue: Dialogue, missed: Sequence[Grounded] = ()
    ) -> Plan:
        examples = self.examples.for_planning(grounded, follows=bool(history or missed))
        asked = [one.question for one in missed]
        return plan_question(
            grounded.question, history, asked, examples, dialogue, share_values=self.settings.share_values
        )

    def _solve_once(
        self,
        grounded: Grounded,
        history: Sequence[Exchange],
        missed: Sequence[Grounded],
        dialogue: Dialogue,
        watch: Watch,
    ) -> Solution:
        def run(links: Links) -> list[Result]:
            return self.runner.run(links, history, grounded.language, watch)

        watch.enter("plan")
        plan = self.plan(grounded, history, dialogue, missed)
        watch.enter("link", plan.question)
        briefing = Briefing(
            grounded,
            plan,
            history,
            self.indexes,
            self.runner.available,
            self.settings.share_values,
            self.variant.links,
            watch,
        )
        examples = self.examples.for_linking(briefing.questions[0], briefing.can_use, follows=bool(plan.uses))
        outcome = settle(link(briefing, examples, dialogue), run, briefing, dialogue)
        carried = [READ_AS[grounded.language].format(plan.question)] if plan.question != grounded.question else []
        return Solution(plan.question, outcome.links, list(outcome.results), carried, "\n".join(dialogue.thoughts))


def _parse_failures(dialogues: Sequence[Dialogue]) -> int:
    return sum(dialogue.parse_failures for dialogue in dialogues)
