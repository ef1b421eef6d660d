"""A page of summaries. Every query walks one index in its order, and stops when it has enough."""

from collections.abc import Collection
from functools import cache
from typing import Any

from sqlalchemy import Connection, Executable, Select, bindparam, select, tuple_, union_all

from ciphermark.core.rankings.groups import RANKED_RIGS
from ciphermark_server.rankings import codes, order, summaries, tables
from ciphermark_server.rankings.codes import DIMENSIONS, Dimension, Group
from ciphermark_server.rankings.cursors import Cursor
from ciphermark_server.rankings.queries import Conditions, Sort
from ciphermark_server.rankings.summaries import Summary

_COLUMN = tables.summaries.c

Filters = tuple[Dimension, ...]


def page(
    connection: Connection,
    series: int,
    grouping: Collection[Dimension],
    conditions: Conditions,
    sort: Sort,
    limit: int,
    after: Cursor | None,
) -> list[Summary]:
    def place(group: Summary | Cursor) -> tuple[Any, ...]:
        return order.place(sort, group.rigs, group.median, group.id)

    if "drive" in conditions and "cpu" in conditions:
        found = _of_drive_and_cpu(connection, series, grouping, conditions)
        found = [group for group in found if after is None or place(group) > place(after)]
    else:
        given = {"board": codes.board(series, grouping), **conditions}
        found = _walked(connection, given, sort, limit, after)
    return sorted(found, key=place)[:limit]


def _of_drive_and_cpu(
    connection: Connection, series: int, grouping: Collection[Dimension], conditions: Conditions
) -> list[Summary]:
    """Few enough to ask for by name."""
    modes = codes.MODES_BY_CODE if "mode" in grouping else [0]
    groups = {Group(series, **{"mode": mode, **conditions}) for mode in modes}
    return list(summaries.fetch(connection, groups).values())


def _walked(
    connection: Connection, given: dict[str, int], sort: Sort, limit: int, after: Cursor | None
) -> list[Summary]:
    """The page's groups in no order, and maybe some that follow it."""
    filters = tuple(name for name in DIMENSIONS if name in given)
    if sort == "rigs":
        stretches = [_whole]
    else:
        stretches = [_early] if after and after.rigs < RANKED_RIGS else [_ranked, _early]
    found: list[Summary] = []
    for stretch in stretches:
        values = {**given, **(after._asdict() if after else {}), "limit": limit - len(found)}
        rows = connection.execute(stretch(filters, sort, after is not None), values)
        found += map(Summary._make, rows.all())
        if len(found) >= limit:
            break
        after = None
    return found


@cache
def _whole(filters: Filters, sort: Sort, resumes: bool) -> Executable:
    return _walk(filters, sort, resumes)


@cache
def _ranked(filters: Filters, sort: Sort, resumes: bool) -> Executable:
    return _walk(filters, sort, resumes).where(tables.RANKED)


@cache
def _early(filters: Filters, sort: Sort, resumes: bool) -> Executable:
    """The index by rigs holds those of one rig in order of their medians, and then those of two."""
    walk = _walk(filters, sort, resumes)
    parts = (walk.where(_COLUMN.rigs == rigs).subquery() for rigs in range(1, RANKED_RIGS))
    return union_all(*map(select, parts))


def _walk(filters: Filters, sort: Sort, resumes: bool) -> Select[*tuple[Any, ...]]:
    keys = [_COLUMN[name] for name in order.sort_keys(sort)]
    query = (
        select(*summaries.COLUMNS)
        .where(*(_COLUMN[name] == bindparam(name) for name in ("board", *filters)))
        .where(*map(tables.grouped_by, filters[:1]))
        .order_by(*(key if order.ascends(sort) else key.desc() for key in keys))
        .limit(bindparam("limit"))
    )
    if not resumes:
        return query
    row, last = tuple_(*keys), tuple_(*(bindparam(key.name, type_=key.type) for key in keys))
    return query.where(row > last if order.ascends(sort) else row < last)
