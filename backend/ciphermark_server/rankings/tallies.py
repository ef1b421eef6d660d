"""A group's votes as stored with its summary, so that one can change without recounting the rest.

A small group keeps every vote. A large one keeps how many fell on each step of a scale, which
moves no vote by more than 0.1% and holds any number of them in a few kilobytes. Either way the
bytes depend only on the votes, so a summary that was kept up to date equals a rebuilt one.
"""

import struct
from collections.abc import Sequence
from functools import cached_property
from typing import cast

import numpy as np
from numpy.typing import NDArray

from ciphermark.core.rankings.groups import Votes
from ciphermark_server.rankings.counting import Values

EXACT_VOTES = 200
_STEP = 1 << 14  # of a float's 23 bits of mantissa, this keeps 9


class _Steps:
    """A large group's votes, which can be counted and indexed without being spelled out."""

    def __init__(self, values: Values, counts: NDArray[np.integer]) -> None:
        self.values, self.counts = values, counts

    @cached_property
    def _ends(self) -> NDArray[np.int64]:
        return self.counts.cumsum(dtype=np.int64)

    @classmethod
    def of(cls, votes: Votes) -> "_Steps":
        if isinstance(votes, cls):
            return votes
        return cls(*np.unique(np.asarray(votes, np.float32), return_counts=True))

    def __len__(self) -> int:
        return int(self._ends[-1])

    def __getitem__(self, index: int) -> float:
        return float(self.values[self._ends.searchsorted(range(len(self))[index], "right")])

    def spelled_out(self) -> Votes:
        return cast(Votes, np.repeat(self.values, self.counts))


def unpack(tally: bytes, rigs: int) -> Votes:
    votes = view(tally, rigs)
    return votes.spelled_out() if isinstance(votes, _Steps) else votes


def view(tally: bytes, rigs: int) -> Votes:
    """As `unpack`, in a time that does not grow with the group, but slow to read vote by vote."""
    if rigs <= EXACT_VOTES:
        return struct.unpack(f"<{rigs}f", tally)
    steps, counts = np.frombuffer(tally, "<u4").reshape(2, -1)
    return cast(Votes, _Steps(steps.view("<f4"), counts))


def pack(votes: Votes) -> bytes:
    """`votes` are ascending, and have been through `as_kept`."""
    if len(votes) <= EXACT_VOTES:
        return struct.pack(f"<{len(votes)}f", *votes)
    steps = _Steps.of(votes)
    return steps.values.astype("<f4").tobytes() + steps.counts.astype("<u4").tobytes()


def as_kept(votes: Votes) -> Votes:
    return votes if len(votes) <= EXACT_VOTES else cast(Votes, _on_steps(votes))


def amended(kept: Votes, removed: Sequence[float], added: Sequence[float]) -> Votes | None:
    """None if the group has become small, and needs its exact votes."""
    if len(kept) <= EXACT_VOTES:
        votes = [*kept, *added]
        for vote in removed:
            votes.remove(vote)
        return as_kept(sorted(votes))
    if len(kept) - len(removed) + len(added) <= EXACT_VOTES:
        return None
    steps = _Steps.of(kept)
    values = np.concatenate((steps.values, _on_steps([*removed, *added])))
    changes = np.concatenate((steps.counts, [-1] * len(removed) + [1] * len(added)))
    distinct, places = np.unique(values, return_inverse=True)
    counts = np.bincount(places, weights=changes).astype(np.int64)
    now = _Steps(distinct[counts > 0], counts[counts > 0])
    return cast(Votes, now) if isinstance(kept, _Steps) else now.spelled_out()


def pooled(parts: Sequence[Votes]) -> Votes:
    return cast(Votes, np.sort(np.concatenate([np.asarray(p, np.float32) for p in parts])))


def _on_steps(votes: Votes) -> Values:
    bits = np.asarray(votes, np.float32).view(np.uint32)
    return ((bits + _STEP // 2) // _STEP * _STEP).view(np.float32)
