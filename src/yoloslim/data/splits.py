"""Remove overlap between splits, and create val if there is none."""

import hashlib
from collections.abc import Sequence

from yoloslim.data.clips import group_clips
from yoloslim.data.dataset import Sample
from yoloslim.data.duplicates import Thumbnails, find_duplicates, find_originals, get_source_name

VAL_FRACTION = 0.2
MAX_VAL = 2000
"""Images. More would slow every stage, and narrow no interval that matters."""

Splits = dict[str, tuple[Sample, ...]]


def split_val_from_train(splits: Splits, seed: int, thumbnails: Thumbnails) -> Splits:
    """Move a fraction of train to val, in whole clips. Other images are chosen by content hash."""

    def rank(sample: Sample) -> bytes:
        return hashlib.sha256(
            f"{seed} {get_source_name(sample) or sample.sha256}".encode()
        ).digest()

    pool = splits["train"]
    fraction = min(VAL_FRACTION, MAX_VAL / max(len(pool), 1))
    groups: dict[bytes, list[Sample]] = {}
    for clip in group_clips(pool, thumbnails, fraction * len(pool)):
        groups.setdefault(min(map(rank, clip)), []).extend(clip)
    moved: set[Sample] = set()
    for is_labelled in (True, False):
        stratum = [
            group
            for _, group in sorted(groups.items())
            if any(sample.boxes for sample in group) == is_labelled
        ]
        target_count = len(moved) + fraction * sum(map(len, stratum))
        for group in stratum:
            if not moved or len(moved) + len(group) // 2 < target_count:
                moved.update(group)
    return {
        **splits,
        "val": tuple(sample for sample in pool if sample in moved),
        "train": tuple(sample for sample in pool if sample not in moved),
    }


def remove_train_copies(
    splits: Splits, split: str, thumbnails: Thumbnails
) -> tuple[Splits, list[str]]:
    """Remove from `split` each copy or near-copy of a train image, and describe it."""
    originals = find_originals(splits[split], splits["train"], thumbnails)
    pairs = list(zip(splits[split], originals, strict=True))
    removed = [
        f"{s.image} in {split} is {original.image} in train" for s, original in pairs if original
    ]
    return {**splits, split: tuple(sample for sample, original in pairs if not original)}, removed


def remove_val_copies(splits: Splits) -> tuple[Splits, list[str]]:
    """Remove from test each image that val has too, and describe it."""
    in_val = {sample.sha256: sample.image for sample in splits["val"]}
    removed = [
        f"{sample.image} in test is {in_val[sample.sha256]} in val"
        for sample in splits["test"]
        if sample.sha256 in in_val
    ]
    return {**splits, "test": tuple(s for s in splits["test"] if s.sha256 not in in_val)}, removed


def remove_duplicates(splits: Splits, thumbnails: Thumbnails) -> tuple[Splits, Sequence[Sample]]:
    """Of an image's copies, keep the one in train if there is one."""
    rows = [(split, sample) for split in ("train", "val", "test") for sample in splits[split]]
    duplicate_indices = find_duplicates([sample for _, sample in rows], thumbnails)
    unique_rows = [row for index, row in enumerate(rows) if index not in duplicate_indices]
    unique_splits = {
        split: tuple(sample for name, sample in unique_rows if name == split) for split in splits
    }
    return unique_splits, [rows[index][1] for index in sorted(duplicate_indices)]
