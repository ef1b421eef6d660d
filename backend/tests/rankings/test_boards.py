"""Every grouping, filter and sort of a board that is read from summaries."""

import random
from itertools import combinations, product
from typing import get_args

import pytest
from sqlalchemy import event

from ciphermark_server.rankings import codes
from ciphermark_server.rankings.boards import Board
from ciphermark_server.rankings.cursors import Cursor
from ciphermark_server.rankings.queries import DEFAULT_WORKLOAD, Sort
from ciphermark_server.rankings.refresher import refresh

SERIES = codes.speed_series(DEFAULT_WORKLOAD)
FILTERS = [chosen for size in range(4) for chosen in combinations(codes.DIMENSIONS, size)]
SORTS = get_args(Sort)


def all_pages(board, connection, limit):
    groups, after = board.page(connection, limit)
    while after:
        found, after = board.page(connection, limit, after)
        groups += found
    return groups


def test_summaries_page_as_a_count_of_the_sheets_does(site, measured):
    rng = random.Random(1)
    for owner in range(40):
        drive, cpu = (rng.choices("ABC", (5, 2, 1))[0] for _ in range(2))
        mode = rng.choice(("none", "none", "bitlocker-software", "veracrypt"))
        measured(owner, rng.choice((50, 60, 70)), mode, drive=f"Acme {drive}", cpu=f"Chip {cpu}")
    refresh(site.database)

    with site.database.read() as connection:
        every_group = all_pages(Board(SERIES, codes.DIMENSIONS, {}, "rigs"), connection, 100)
        assert {1, 2, 3} <= {group.rigs for group in every_group}
        commonest = every_group[0].group.conditions
        for by, filters, sort in product(codes.GROUPINGS, FILTERS, SORTS):
            conditions = {name: commonest[name] for name in filters}
            of_every_run = conditions | {"os": codes.of_text("windows")}
            counted = all_pages(Board(SERIES, by, of_every_run, sort), connection, 100)
            assert counted
            assert all_pages(Board(SERIES, by, conditions, sort), connection, 2) == counted


@pytest.mark.parametrize("dialect", ["sqlite"])  # PostgreSQL's plans depend on the table's size
@pytest.mark.parametrize("filters", [f for f in FILTERS if not {"drive", "cpu"} <= set(f)], ids=str)
def test_a_page_is_read_from_the_index_of_its_filter_without_sorting(site, filters):
    places = None, Cursor(5, 1.0, 1), Cursor(1, 1.0, 1)
    statements = []
    with site.database.read() as connection:
        event.listen(connection, "before_cursor_execute", lambda *a: statements.append(a[2:4]))
        for sort, after in product(SORTS, places):
            board = Board(SERIES, codes.DIMENSIONS, dict.fromkeys(filters, 1), sort)
            board.page(connection, 50, after)
        driver = connection.connection.driver_connection
        steps = {
            row[-1]
            for statement, values in statements
            for row in driver.execute(f"EXPLAIN QUERY PLAN {statement}", values)
        }
    reads = [step for step in steps if "summaries" in step]
    assert reads
    for step in reads:
        assert f"INDEX summaries_of_{(*filters, 'board')[0]}_by_" in step
    assert not [step for step in steps if "TEMP B-TREE" in step]
