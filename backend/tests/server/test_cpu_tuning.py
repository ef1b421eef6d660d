import pytest

from ciphermark_server.cpu_tuning import tune_numpy

ZEN_4 = "vendor_id\t: AuthenticAMD\ncpu family\t: 25\nmodel\t\t: 17\nflags\t\t: avx2 avx512f vaes\n"


@pytest.mark.parametrize(
    ("cpuinfo", "given", "added"),
    [
        (ZEN_4, {}, {"NPY_DISABLE_CPU_FEATURES": "X86_V4"}),
        (ZEN_4, {"NPY_DISABLE_CPU_FEATURES": ""}, {}),
        (ZEN_4, {"NPY_ENABLE_CPU_FEATURES": "X86_V3"}, {}),  # NumPy refuses to load with both
        (ZEN_4.replace(" avx512f", ""), {}, {}),
        (ZEN_4.replace(": 25", ": 26"), {}, {}),
        (None, {}, {}),
    ],
    ids=["Zen 4", "overruled", "chosen", "Zen 3", "Zen 5", "not Linux"],
)
def test_avx_512_is_turned_off_only_where_it_is_slow(tmp_path, cpuinfo, given, added):
    file, environment = tmp_path / "cpuinfo", dict(given)
    if cpuinfo:
        file.write_text(cpuinfo)
    tune_numpy(environment, file)
    assert environment == given | added
