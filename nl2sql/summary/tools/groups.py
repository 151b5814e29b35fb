"""Tools for one value in each group."""

import numpy as np

from nl2sql.summary.cells import CHANGE
from nl2sql.summary.lake import Groups, tool
from nl2sql.summary.shapes import gap

LISTED = 20  # up to this many groups are all named


@tool("排名|排行榜|排行|排序|ranking|rank")
def ranking(groups: Groups, n: int = 10) -> str:
    """Groups in order: all of a few, or the first and last `n`. 排名、排行、领先与垫底。"""
    say, values = groups.say, groups.values
    n = min(max(n, 1), LISTED)
    if groups.count <= max(LISTED, 2 * n):
        items = say.join([groups.item(at) for at in range(groups.count)])
        return say(f"共{groups.count}个，从高到低依次为{items}。", f"All {groups.count}, in descending order: {items}.")

    def end(places: np.ndarray) -> str:
        more = say(f"等{len(places)}个（含并列）", f" and others, {len(places)} with ties") * (len(places) > LISTED)
        return say.join([groups.item(at) for at in places[:LISTED]]) + more

    top = end(np.flatnonzero(values >= values[n - 1]))
    if not groups.whole:
        return say(f"共{groups.count}个，居前的是{top}。", f"Of {groups.count}, the first are {top}.")
    bottom = end(np.flatnonzero(values <= values[-n])[::-1])
    return say(
        f"共{groups.count}个，居前的是{top}；居后的是{bottom}。",
        f"Of {groups.count}, the first are {top}; the last are {bottom}.",
    )


@tool("差距|差异|gap")
def compare_groups(groups: Groups) -> str | None:
    """The groups' mean and median, and the gap from first to last. 组间对比、差距。"""
    if not groups.whole:
        return None
    say, values, amount = groups.say, groups.values, groups.measure.amount
    spread = gap(say, groups.measure, values[0] - values[-1])
    if groups.count == 2:
        return say(f"两者相差{spread}。", f"The gap is {spread}.")
    mean, median = amount(values.mean()), amount(float(np.median(values)))
    return say(
        f"简单平均为{mean}，中位数为{median}，首尾相差{spread}。",
        f"The simple mean is {mean}, the median is {median}, and the gap between the ends is {spread}.",
    )


@tool("涨跌家数|breadth")
def breadth(groups: Groups) -> str | None:
    """How many groups rose and how many fell. 上涨、下跌的家数。"""
    if not groups.whole or not CHANGE.search(groups.measure.label):
        return None
    up, down = int((groups.values > 0).sum()), int((groups.values < 0).sum())
    return groups.say(f"其中{up}个为正，{down}个为负。", f"Of these, {up} are positive, and {down} negative.")


def _shares(groups: Groups) -> np.ndarray | None:
    return groups.values / groups.total * 100 if groups.total and groups.values.min() >= 0 else None


@tool("占比|份额|构成|结构|share|breakdown")
def share(groups: Groups, n: int = 3) -> str | None:
    """The largest groups' shares of the total. 占比、份额、构成。"""
    if (shares := _shares(groups)) is None or not groups.total:
        return None
    say, total = groups.say, groups.measure.amount(groups.total)
    first = list(zip(groups.names, map(say.percent, shares[: min(max(n, 1), LISTED)]), strict=False))
    zh, en = (
        "，".join(f"{name}占{part}" for name, part in first),
        ", ".join(f"{name} has {part}" for name, part in first),
    )
    return say(f"合计{total}，{zh}。", f"Of a total of {total}, {en}.")


@tool("集中度|concentration")
def concentration(groups: Groups, n: int = 5) -> str | None:
    """The share of the first `n` groups together, and the Herfindahl index. 集中度、头部份额。"""
    if (shares := _shares(groups)) is None or not 0 < n < len(shares):
        return None
    say, part = groups.say, groups.say.percent(shares[:n].sum())
    index = say.number((shares**2).sum())
    zh, en = (f"，赫芬达尔指数为{index}", f", and the Herfindahl index is {index}") if groups.whole else ("", "")
    return say(f"前{n}名共占{part}{zh}。", f"The first {n} hold {part}{en}.")


@tool("同业分位|peer percentile")
def peer_percentile(groups: Groups, name: str = "") -> str | None:
    """Where the group called `name` stands among its peers. 在同行业、同类中的名次与分位。"""
    if name not in groups.names:
        return None
    say, at = groups.say, groups.names.index(name)
    place = int((groups.values > groups.values[at]).sum()) + 1
    level = say.percent((groups.count - place + 1) / groups.count * 100)
    return say(
        f"{groups.item(at)}在{groups.count}个中排第{place}名，处于{level}的分位。",
        f"{groups.item(at)} is number {place} of {groups.count}, at the {level} percentile.",
    )
