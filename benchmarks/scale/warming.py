"""Reads a database into the system's cache, where a server with enough memory would have it.

A virtual machine may give cached pages back to its host after a minute without use.
"""

from contextlib import closing

from benchmarks.scale.fill import open_database

_READ_ALL = """
    SELECT sum(pg_prewarm(oid, 'read')) FROM pg_class
    WHERE relkind IN ('r', 'i', 't') AND relnamespace::regnamespace::text IN ('public', 'pg_toast')
"""


def warm(url: str) -> None:
    with closing(open_database(url)) as database:
        if database.file:
            with database.file.open("rb") as file:
                while file.read(1 << 20):
                    pass
            return
        with database.write() as connection:
            connection.exec_driver_sql("CREATE EXTENSION IF NOT EXISTS pg_prewarm")
            connection.exec_driver_sql(_READ_ALL)
