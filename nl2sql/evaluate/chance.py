"""How much of a measured share could be chance."""

import math

Z = 1.96  # 95%


def interval(hits: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share, which stays honest at 0 and 1."""
    if not trials:
        return 0.0, 1.0
    centre = (hits + Z * Z / 2) / (trials + Z * Z)
    reach = Z * math.sqrt(hits * (trials - hits) / trials + Z * Z / 4) / (trials + Z * Z)
    return round(max(centre - reach, 0.0), 4), round(min(centre + reach, 1.0), 4)


def sign_test(gains: int, losses: int) -> float:
    """The chance of a split at least this uneven, either way, between two runs that are equally good."""
    changed = gains + losses
    tail = sum(math.comb(changed, count) for count in range(min(gains, losses) + 1))
    return min(2 * tail / 2**changed, 1.0)
