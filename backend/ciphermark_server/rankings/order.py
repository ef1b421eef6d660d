"""The order of a board: ranked groups and then early results, each by the chosen sort."""

from typing import Any

from ciphermark.core.rankings.groups import RANKED_RIGS
from ciphermark_server.rankings.queries import Sort


def sort_keys(sort: Sort) -> tuple[str, ...]:
    return ("rigs", "median", "id") if sort == "rigs" else ("median", "id")


def ascends(sort: Sort) -> bool:
    return sort == "lowest"


def place(sort: Sort, rigs: Any, median: Any, id: Any) -> tuple[Any, ...]:
    """Less for a group that comes sooner. Takes one group's figures, or arrays of them."""
    figures = {"rigs": rigs, "median": median, "id": id}
    sign = 1 if ascends(sort) else -1
    return rigs < RANKED_RIGS, *(sign * figures[name] for name in sort_keys(sort))
