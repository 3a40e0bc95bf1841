"""Progress bars."""

import sys
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor

from tqdm import tqdm

from yoloslim.runtime.system import count_usable_cores


def show_progress[T](
    items: Iterable[T], label: str, total: int | None = None, done: int = 0
) -> Iterable[T]:
    """Show a bar with the remaining time, after a delay of 2 seconds."""
    interval = 0.2 if sys.stderr.isatty() else 20.0  # a log file keeps every redraw
    return tqdm(
        items,
        desc=label,
        total=total,
        initial=done,
        delay=2,
        mininterval=interval,
        maxinterval=interval,
        smoothing=0.05,
    )


def map_in_threads[T, R](function: Callable[[T], R], items: Sequence[T], label: str) -> list[R]:
    """Return `function` of each item, in order. It should release the GIL, as decoding does."""
    chunk_size = min(64, 1 + len(items) // 64)
    chunks = [items[start : start + chunk_size] for start in range(0, len(items), chunk_size)]
    with ThreadPoolExecutor(count_usable_cores()) as pool:
        chunk_results = pool.map(lambda chunk: [function(item) for item in chunk], chunks)
        return list(
            show_progress(
                (result for chunk in chunk_results for result in chunk), label, len(items)
            )
        )
