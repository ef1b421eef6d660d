"""Times a real server on each database that `benchmarks.scale.fill` has filled, smallest first.

Reads are timed while uploads go on, on each database in turn and then in reverse, twice, so that
a change in the machine's load falls on all alike. The site has no response cache. The rest is
timed on the largest alone, since a flood leaves PostgreSQL vacuuming for a minute.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import median, quantiles
from urllib.parse import urlsplit

import psutil

from benchmarks.scale import raw_rows, uploads
from benchmarks.scale.served import Client, Served, served
from benchmarks.scale.visits import NARROWED, PAGES, Timings, Visitor
from benchmarks.scale.warming import warm

_FLOOD = 2000
_FLOODS = 3
_CROWD = 12
_DUMP_BYTES = 1_000_000_000


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.scale", description=__doc__)
    parser.add_argument("urls", nargs="+", metavar="URL")
    parser.add_argument("--seconds", type=float, default=20, help="of each turn of reads")
    parser.add_argument("--reads-only", action="store_true")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        sites = [stack.enter_context(served(url)) for url in arguments.urls]
        _report_reads(sites, arguments.seconds)
        if not arguments.reads_only:
            _report_limits(sites[-1])


def _report_reads(sites: Sequence[Served], seconds: float) -> None:
    timings: dict[Served, Timings] = {site: defaultdict(list) for site in sites}
    lags: dict[Served, list[float]] = {site: [] for site in sites}
    stolen = _watch_host()
    for site in sites:
        warm(site.url)
        Visitor(site, seed=2).browse(PAGES | NARROWED, seconds)  # fills the database's cache
    for seed, turn in enumerate((sites, sites[::-1]) * 2):
        for site in turn:
            warm(site.url)
            with uploads.steadily(site, 1.5 * seconds + 7):
                visitor = Visitor(site, seed)
                visitor.browse(PAGES | NARROWED, 3)  # to warm up
                for pages, length in ((PAGES, seconds), (NARROWED, seconds / 2)):
                    for name, taken in visitor.browse(pages, length).items():
                        timings[site][name] += taken
                lags[site] += [uploads.seconds_until_ranked(site) for _ in range(3)]

    print(f"Milliseconds, with {uploads.STEADY_RATE} uploads a second: median / p95 (requests)")
    print(f"{'':34}", *(f"{site.label:>24}" for site in sites), "  p95, last over first")
    for name in PAGES | NARROWED:
        taken_by = [timings[site][name] for site in sites]
        p95 = [quantiles(taken, n=20)[-1] for taken in taken_by]
        cells = (
            f"{median(t):.1f} / {p:.1f} ({len(t)})" for t, p in zip(taken_by, p95, strict=True)
        )
        print(f"{name:34}", *(f"{cell:>24}" for cell in cells), f"  {p95[-1] / p95[0]:.2f}")
    longest = (f"{1000 * max(lags[site]):24.0f}" for site in sites)
    print(f"{'longest until an upload is ranked':34}", *longest)
    print(f"{psutil.cpu_count()} cores; {stolen()}", flush=True)


def _report_limits(site: Served) -> None:
    print(f"\n{site.label}")
    if urlsplit(site.url).scheme == "postgresql":
        warm(site.url)
        queried, requested = raw_rows.compare(site)
        print(
            f"  leaderboard {requested:.1f} ms, one query on raw rows {queried:.0f} ms, "
            f"same figures: {queried / requested:.0f} times as fast"
        )
    for _ in range(_FLOODS):
        warm(site.url)
        stolen = _watch_host()
        rate, lag = uploads.flood(site, _FLOOD)
        print(f"  {rate:.0f} uploads a second of the best seller, ranked {lag:.1f} s on;", stolen())
    with ThreadPoolExecutor(_CROWD + 1) as pool:
        dumped = pool.submit(_read_dump, site)
        crowd = [Visitor(site, seed) for seed in range(_CROWD)]
        list(pool.map(lambda visitor: visitor.browse(PAGES | NARROWED, 10), crowd))
    peaks = " + ".join(f"{peak:.0f}" for peak in site.peak_megabytes())
    print(
        f"  peak memory {peaks} MB, after all that, {_CROWD} visitors at once "
        f"and {dumped.result() / 1e6:,.0f} MB of the dump",
        flush=True,
    )


def _watch_host() -> Callable[[], str]:
    """Gives a function that reports on the time since this call."""
    psutil.cpu_times_percent()
    return lambda: f"the host gave {psutil.cpu_times_percent().steal}% of the CPU to other guests"


def _read_dump(site: Served) -> int:
    connection = Client(site.port).connection
    connection.request("GET", "/api/v1/dump/runs.jsonl")
    response, size = connection.getresponse(), 0
    while size < _DUMP_BYTES and (chunk := response.read(1 << 20)):
        size += len(chunk)
    connection.close()
    return size


if __name__ == "__main__":
    main()
