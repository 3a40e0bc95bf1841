import itertools

import pytest

from yoloslim.runtime.metrics import timing


def test_entries_are_interleaved_and_get_their_median(monkeypatch):
    clock, calls = [0.0], []
    monkeypatch.setattr(timing.time, "perf_counter", lambda: clock[0])

    def make_detector(name, factor):
        def detect(frame):
            loading = 5 * (name not in calls)
            calls.append(name)
            clock[0] += frame * factor + loading

        return detect

    entries = {"slow": make_detector("slow", 3), "fast": make_detector("fast", 1)}
    entries["fast"].parts = (0.0001, 0.0005, 0.0004)
    slow, fast = timing.time_interleaved(entries, [0.001, 0.002, 0.9], range(2)).values()
    assert (slow.total.p50, fast.total.p50, fast.total.p99) == pytest.approx((6, 2, 900))
    assert fast.fps == pytest.approx(3 / 0.903)
    assert (fast.pre.p50, fast.network.p95, fast.post.p99) == pytest.approx((0.1, 0.5, 0.4))
    assert slow.network is None
    assert [name for name, _ in itertools.groupby(calls)] == ["slow", "fast", "slow", "fast"]
