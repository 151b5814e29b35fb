"""Join paths, found in the catalog's references."""

import heapq
from dataclasses import dataclass

from nl2sql.schema.catalog import Catalog, Column, Table

MOST_HOPS = 5


@dataclass(frozen=True)
class Hop:
    left: Column
    right: Column
    table: Table  # of `right`
    forward: bool  # along a reference, so to one row

    @property
    def by_subject(self) -> bool:
        return not self.forward and self.right.name == self.table.key


class Paths:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self._incoming: dict[str, list[Hop]] | None = None
        self._found: dict[tuple[str, str, str], list[Hop] | None] = {}

    def between(self, start: Table, goal: Table) -> list[Hop] | None:
        if self.catalog.table(start.name) is not start:  # an earlier step's rows
            return self._search(start, goal)
        key = (start.name, start.key, goal.name)
        if key not in self._found:
            self._found[key] = self._search(start, goal)
        return self._found[key]

    def incoming(self, table: Table) -> list[Hop]:
        if self._incoming is None:
            found: dict[str, list[Hop]] = {}
            for column in self.catalog.columns():
                if column.references and not column.empty and (target := self.catalog.column(column.references)):
                    found.setdefault(target.table, []).append(Hop(target, column, self.catalog[column.table], False))
            self._incoming = found
        return self._incoming.get(table.name, [])

    def _outgoing(self, table: Table) -> list[Hop]:
        pairs = [
            (one, self.catalog.column(one.references)) for one in table.columns if one.references and not one.empty
        ]
        return [Hop(left, right, self.catalog[right.table], True) for left, right in pairs if right]

    def _search(self, start: Table, goal: Table) -> list[Hop] | None:
        """Cheapest first. Keys are cheaper than other references, which say less about whose row it is."""
        parents = {hop.table.name for hop in self._outgoing(goal)}
        queue: list[tuple[float, int, Table, list[Hop]]] = [(0, 0, start, [])]
        seen, serial = set(), 0
        while queue:
            cost, _, table, path = heapq.heappop(queue)
            if table is goal:
                return _without_detours(path)
            if table.name in seen or len(path) == MOST_HOPS:
                continue
            seen.add(table.name)
            for hop in (*self._outgoing(table), *self.incoming(table)):
                if hop.forward:
                    price = 1.0 if hop.left.name == table.key else 2.0
                elif (
                    hop.table is not goal
                    and hop.table.grain not in ("entity", "member")
                    and hop.table.name not in parents
                ):
                    continue
                elif hop.by_subject:
                    price = 1.1
                elif path and path[-1].forward and path[-1].left.name != self._key_before(start, path):
                    continue  # two tables that point at one look-up are not related by it
                else:
                    price = 2.5
                serial += 1
                heapq.heappush(queue, (cost + price, serial, hop.table, [*path, hop]))
        return None

    @staticmethod
    def _key_before(start: Table, path: list[Hop]) -> str:
        return (path[-2].table if len(path) > 1 else start).key


def _without_detours(path: list[Hop]) -> list[Hop]:
    """Two tables that reference the same column of a master join without it."""
    short: list[Hop] = []
    for hop in path:
        if short and short[-1].forward and not hop.forward and short[-1].right is hop.left:
            hop = Hop(short.pop().left, hop.right, hop.table, False)
        short.append(hop)
    return short
