"""Indexes that hold every board in its whole order, and leave out the rows that it cannot show."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

BOARD_BITS = {"drive": 1, "cpu": 2, "mode": 4}


def upgrade() -> None:
    for name in ("median", "rigs", *BOARD_BITS):
        op.drop_index(f"summaries_by_{name}", "summaries")
    for name in BOARD_BITS:
        op.drop_index(f"summaries_ranked_by_{name}_and_rigs", "summaries")

    _create_pair(["board"], [], [])
    for name, bit in BOARD_BITS.items():
        _create_pair(["board", name], [] if name == "mode" else ["mode"], [f"(board & {bit}) != 0"])


def _create_pair(leading: list[str], trailing: list[str], held: list[str]) -> None:
    ranked = "ranked = 1" if op.get_bind().dialect.name == "sqlite" else "ranked = true"
    for keys, conditions in ((["rigs", "median"], held), (["median"], [*held, ranked])):
        where = sa.text(" AND ".join(conditions)) if conditions else None
        op.create_index(
            f"summaries_of_{leading[-1]}_by_{keys[0]}",
            "summaries",
            [*leading, *keys, "id", *trailing],
            postgresql_where=where,
            sqlite_where=where,
        )
