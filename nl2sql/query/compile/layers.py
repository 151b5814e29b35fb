"""A query built in layers: SQL cannot filter on a window or nest one, so each such value moves into a CTE."""

from collections.abc import Callable, Iterable

from sqlglot import exp

from nl2sql.query.compile import syntax


class Slot:
    """An expression that is still to be evaluated. Each new layer rewrites it over that layer's columns."""

    def __init__(self, tree: exp.Expr) -> None:
        self.tree = tree


class Layers:
    def __init__(self, base: exp.Select) -> None:
        self.current = base
        self.done: list[exp.CTE] = []
        self.slots: list[Slot] = []

    def keep(self, tree: exp.Expr) -> Slot:
        self.slots.append(Slot(tree))
        return self.slots[-1]

    def take(self, slot: Slot) -> exp.Expr:
        self.slots.remove(slot)
        return slot.tree

    def where(self, conditions: Iterable[exp.Expr]) -> None:
        old = self.current.args.get("where")
        if whole := syntax.all_of([*([old.this] if old else []), *conditions]):
            self.current.set("where", exp.Where(this=whole))

    def filter(self, slots: Iterable[Slot]) -> None:
        self.where([self.take(slot) for slot in list(slots)])

    def lift_windows(self, sight: int) -> None:
        """Evaluate, innermost first, every window that sees no more than `sight`."""

        def ready(node: exp.Expr) -> bool:
            if not isinstance(node, exp.Window) or node.meta["sight"] > sight:
                return False
            blocked = lambda one: syntax.is_window(one) or syntax.is_aggregate(one)  # noqa: E731
            return not any(syntax.holds(child, blocked) for child in node.iter_expressions())

        while any(syntax.holds(slot.tree, ready) for slot in self.slots):
            self.close(ready)

    def group(self, keys: list[exp.Expr]) -> None:
        if keys:
            self.current.set("group", exp.Group(expressions=keys))

    def close(self, computed: Callable[[exp.Expr], bool]) -> None:
        """End this layer. It yields the `computed` nodes, and the columns that the slots need besides."""
        names: dict[exp.Expr, str] = {}
        taken: set[str] = set()

        def project(node: exp.Expr) -> exp.Expr | None:
            if not (isinstance(node, exp.Column) or computed(node)):
                return None
            if node not in names:
                wanted = node.name if isinstance(node, exp.Column) else f"v{len(self.done) + 1}_{len(names)}"
                while wanted.lower() in taken:
                    wanted += "_"
                taken.add(wanted.lower())
                names[node] = wanted
            return syntax.column(names[node])

        for slot in self.slots:
            slot.tree = syntax.rewrite(slot.tree, project)
        self.current.set(
            "expressions",
            [syntax.alias(node, text) for node, text in names.items()] or [syntax.alias(syntax.literal(1), "one")],
        )
        called = f"layer{len(self.done) + 1}"
        self.done.append(exp.CTE(this=self.current, alias=exp.TableAlias(this=syntax.name(called))))
        self.current = syntax.select([], exp.Table(this=syntax.name(called)))

    def finish(self, outputs: dict[str, Slot], order: list[tuple[Slot, bool]]) -> exp.Select:
        query = self.current
        keys = []
        for slot, desc in order:
            # By output name where there is one: a bare name in ORDER BY means the output, should both exist.
            same = next((text for text, output in outputs.items() if output.tree == slot.tree), None)
            if syntax.holds(slot.tree, lambda node: syntax.is_column(node) or syntax.is_aggregate(node)):
                keys.append(syntax.ordered(syntax.column(same) if same else self._qualified(slot.tree), desc))
        query.set("expressions", [syntax.alias(slot.tree, text) for text, slot in outputs.items()])
        if keys:
            query.set("order", exp.Order(expressions=keys))
        if self.done:
            query.set("with_", exp.With(expressions=self.done))
        return query

    def _qualified(self, tree: exp.Expr) -> exp.Expr:
        for node in syntax.columns_of(tree) if self.done else []:
            node.set("table", syntax.name(self.done[-1].alias))
        return tree
