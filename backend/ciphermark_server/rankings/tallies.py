"""A group's votes as stored with its summary, so that one can change without recounting the rest.

A small group keeps every vote. A large one keeps how many fell on each step of a scale, which
moves no vote by more than 0.1% and holds any number of them in a few kilobytes. Either way the
bytes depend only on the votes, so a summary that was kept up to date equals a rebuilt one.
"""

import struct
from array import array
from bisect import bisect_left, bisect_right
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
    """A large group's votes, which can be indexed and amended without being spelled out."""

    def __init__(self, values: Values, counts: NDArray[np.integer], total: int) -> None:
        self.values, self.counts, self.total = values, counts, total

    @cached_property
    def _ends(self) -> memoryview:
        return self.counts.cumsum(dtype=np.int64).data

    @classmethod
    def of(cls, votes: Votes) -> "_Steps":
        if isinstance(votes, cls):
            return votes
        values, counts = np.unique(np.asarray(votes, np.float32), return_counts=True)
        return cls(values, counts, len(votes))

    def __len__(self) -> int:
        return self.total

    def __getitem__(self, index: int) -> float:
        return self.values.item(bisect_right(self._ends, range(self.total)[index]))

    def spelled_out(self) -> Votes:
        return cast(Votes, np.repeat(self.values, self.counts))

    def amended(self, removed: Sequence[float], added: Sequence[float]) -> "_Steps":
        # Usually a vote or two change, and NumPy cannot insert or delete in place.
        values = array("f", np.asarray(self.values, np.float32).tobytes())
        counts = array("I", np.asarray(self.counts, np.uint32).tobytes())
        changes = [1] * len(added) + [-1] * len(removed)
        for step, change in zip(_on_steps([*added, *removed]).tolist(), changes, strict=True):
            place = bisect_left(values, step)
            if step not in values[place : place + 1]:
                values.insert(place, step)
                counts.insert(place, 0)
            counts[place] += change
            if not counts[place]:
                del values[place], counts[place]
        return _Steps(np.asarray(values), np.asarray(counts), self.total + sum(changes))


def unpack(tally: bytes, rigs: int) -> Votes:
    votes = view(tally, rigs)
    return votes.spelled_out() if isinstance(votes, _Steps) else votes


def view(tally: bytes, rigs: int) -> Votes:
    """As `unpack`, in a time that does not grow with the group, but slow to read vote by vote."""
    if rigs <= EXACT_VOTES:
        return struct.unpack(f"<{rigs}f", tally)
    steps = len(tally) // 8
    values, counts = np.frombuffer(tally, "<f4", steps), np.frombuffer(tally, "<u4", -1, 4 * steps)
    return cast(Votes, _Steps(values, counts, rigs))


def pack(votes: Votes) -> bytes:
    """`votes` are ascending, and have been through `as_kept`."""
    if len(votes) <= EXACT_VOTES:
        return struct.pack(f"<{len(votes)}f", *votes)
    steps = _Steps.of(votes)
    return np.asarray(steps.values, "<f4").tobytes() + np.asarray(steps.counts, "<u4").tobytes()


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
    now = _Steps.of(kept).amended(removed, added)
    return cast(Votes, now) if isinstance(kept, _Steps) else now.spelled_out()


def pooled(parts: Sequence[Votes]) -> Votes:
    return cast(Votes, np.sort(np.concatenate([np.asarray(p, np.float32) for p in parts])))


def _on_steps(votes: Votes) -> Values:
    bits = np.asarray(votes, np.float32).view(np.uint32)
    return ((bits + _STEP // 2) // _STEP * _STEP).view(np.float32)
