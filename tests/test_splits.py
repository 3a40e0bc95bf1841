"""Copies between the splits, and the val that is made from train."""

import cv2
import numpy as np
import pytest
from datasets import put, read

ROW = "0 0.5 0.5 0.1 0.1\n"


def make_photo(seed, size=(320, 240)):
    coarse = np.random.default_rng(seed).integers(0, 255, (12, 16, 3), np.uint8)
    return cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC)


@pytest.fixture
def write_sample(tmp_path):
    put(tmp_path / "classes.txt", "part")

    def write(name, image, row=ROW, quality=95):
        path = put((tmp_path / name).with_suffix(".txt"), row).with_name(name.partition("/")[2])
        cv2.imwrite(path, image, [cv2.IMWRITE_JPEG_QUALITY, quality] * (path.suffix == ".jpg"))

    return write


def list_stems(samples):
    return [sample.image.stem for sample in samples]


@pytest.mark.parametrize("split", ["val", "test"])
def test_near_copies_of_train_images_are_removed_and_are_counted(write_sample, tmp_path, split):
    for seed in range(12):
        write_sample(f"train/p{seed}_jpg.rf.aaa.jpg", make_photo(seed))
    write_sample("val/new.jpg", make_photo(20))
    write_sample("test/new.jpg", make_photo(21))
    write_sample(f"{split}/exact.jpg", make_photo(0))
    write_sample(f"{split}/compressed.jpg", make_photo(1), quality=40)
    write_sample(f"{split}/resized.png", make_photo(2, (1280, 960)))
    write_sample(f"{split}/p3_jpg.rf.bbb.jpg", make_photo(3)[::-1].copy())
    prepared = read(tmp_path)
    data = prepared.dataset
    assert (len(data.train), list_stems(data.val), list_stems(data.test)) == (12, ["new"], ["new"])
    assert any("two splits have them: 4" in note for note in prepared.notes)
    assert not data.val_is_made


def test_a_val_of_copies_alone_counts_as_no_val(write_sample, tmp_path):
    for seed in range(10):
        write_sample(f"train/{seed}.jpg", make_photo(seed))
    for seed in range(8):
        write_sample(f"val/{seed}.jpg", make_photo(seed), quality=60)
    assert read(tmp_path).dataset.val_is_made


def test_boards_of_one_template_and_a_fixed_scene_are_not_copies(write_sample, tmp_path):
    rng = np.random.default_rng(0)
    for index in range(36):
        frame = cv2.add(make_photo(0), rng.integers(0, 4, (240, 320, 3), np.uint8))
        row = ["", ROW, f"0 {index / 40} 0.2 0.02 0.02"][index % 3]
        write_sample(f"{'val' if index < 6 else 'train'}/{index}.png", frame, row)
    assert len(read(tmp_path).dataset.val) == 6


@pytest.mark.parametrize("has_video_name", [False, True])
def test_an_automatic_val_keeps_each_clip_together(write_sample, tmp_path, has_video_name):
    for clip, frame in np.ndindex(10, 12):
        if has_video_name:
            write_sample(f"train/cam{clip}_frame{frame}.jpg", make_photo(100 * clip + frame))
        else:
            write_sample(f"train/{12 * clip + frame}.jpg", np.roll(make_photo(clip), 4 * frame, 1))
    data = read(tmp_path).dataset
    val_clips, train_clips = (
        {stem[:4] if has_video_name else int(stem) // 12 for stem in list_stems(split)}
        for split in (data.val, data.train)
    )
    assert len(data.val) == 24 and len(val_clips) == 2 and val_clips.isdisjoint(train_clips)


def test_one_long_video_gives_val_a_contiguous_segment(write_sample, tmp_path):
    for frame in range(50):
        write_sample(f"train/frame_{frame}.jpg", make_photo(frame))
    for seed in range(4):
        numbers = sorted(
            int(stem[6:]) for stem in list_stems(read(tmp_path, seed=seed).dataset.val)
        )
        assert numbers == list(range(numbers[0], numbers[0] + 10))
