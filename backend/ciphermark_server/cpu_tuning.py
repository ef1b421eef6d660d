"""What NumPy must be told about this CPU before it is first imported."""

import os
import re
from collections.abc import MutableMapping
from contextlib import suppress
from pathlib import Path

_ZEN_4 = re.compile(r"AuthenticAMD\ncpu family\s*: 25\n.*\bavx512f\b", re.DOTALL)
_DISABLED, _ENABLED = "NPY_DISABLE_CPU_FEATURES", "NPY_ENABLE_CPU_FEATURES"


def tune_numpy(
    environment: MutableMapping[str, str] = os.environ, cpuinfo: Path = Path("/proc/cpuinfo")
) -> None:
    """On AMD's Zen 4, NumPy's AVX-512 sort takes five times as long as its AVX2 sort."""
    if _DISABLED not in environment and _ENABLED not in environment:
        with suppress(OSError):
            if _ZEN_4.search(cpuinfo.read_text(errors="replace")):
                environment[_DISABLED] = "X86_V4"
