from dataclasses import replace

import cv2
import numpy as np
import pytest

from yoloslim.data.dataset_index import index_dataset
from yoloslim.data.prepare import prepare_dataset
from yoloslim.runtime.errors import UserError


def make_photo(seed):
    coarse = np.random.default_rng(seed).integers(0, 255, (6, 8, 3), np.uint8)
    return cv2.resize(coarse, (320, 240), interpolation=cv2.INTER_CUBIC)


@pytest.fixture
def write_dataset(tmp_path):
    def write(name, classes, **splits):
        for split, samples in splits.items():
            (directory := tmp_path / name / split).mkdir(parents=True)
            for index, (image, labels) in enumerate(samples):
                cv2.imwrite(directory / f"{index}.jpg", image)
                rows = [f"{label} {x} 0.5 0.1 0.1\n" for label, x in labels]
                (directory / f"{index}.txt").write_text("".join(rows))
        (tmp_path / name / "data.yaml").write_text(f"train: train\nval: val\nnames: {classes}")
        return index_dataset(tmp_path / name)

    return write


@pytest.fixture
def dataset_indexes(write_dataset):
    both = [(0, 0.2), (1, 0.7)]
    return (
        write_dataset(
            "a",
            "[car, person]",
            train=[(make_photo(0), both), (make_photo(1), both[:1])],
            val=[(make_photo(2), both)],
        ),
        write_dataset(
            "b", "[Person, dog]", train=[(make_photo(3), both)], val=[(make_photo(4), both[:1])]
        ),
    )


def list_labels(samples):
    return [[box.label for box in sample.boxes] for sample in samples]


def test_data_sets_merge_by_class_name(dataset_indexes):
    prepared = prepare_dataset(*dataset_indexes)
    data = prepared.dataset
    assert data.classes == ("car", "person", "dog")
    assert (list_labels(data.train), list_labels(data.val)) == (
        [[0, 1], [0], [1, 2]],
        [[0, 1], [1]],
    )
    assert any("does not label ['dog']" in note for note in prepared.notes)


def test_a_merged_set_whose_val_is_its_train_is_trained_on(dataset_indexes):
    first, second = dataset_indexes
    first = replace(first, splits={**first.splits, "val": first.splits["train"]})
    data = prepare_dataset(first, second).dataset
    assert (list_labels(data.train), list_labels(data.val)) == ([[0, 1], [0], [1, 2]], [[1]])


def test_chosen_classes_are_kept_and_other_images_become_background(dataset_indexes):
    data = prepare_dataset(*dataset_indexes, classes=["PERSON"]).dataset
    assert (data.classes, list_labels(data.train)) == (("person",), [[0], [], [0]])
    assert [round(s.boxes[0].x1) for s in data.val] == [208, 48]


@pytest.mark.parametrize(
    ("classes", "message"),
    [(["cat"], "the data has no .'cat'."), (["car"], "b.data.yaml has none")],
)
def test_classes_that_a_data_set_lacks_are_named(dataset_indexes, classes, message):
    with pytest.raises(UserError, match=message):
        prepare_dataset(*dataset_indexes, classes=classes)


def test_resized_copies_are_removed_and_frames_with_other_objects_are_kept(write_dataset):
    left_box, right_box = [(0, 0.2)], [(0, 0.7)]
    halved = [
        cv2.resize(make_photo(seed), (160, 120), interpolation=cv2.INTER_AREA) for seed in (0, 1)
    ]
    train = [
        (make_photo(0), left_box),
        (make_photo(0), left_box),
        (halved[0], left_box),
        (halved[1], left_box),
        (make_photo(0) | 1, right_box),
        (make_photo(2), left_box),
    ]
    dataset_index = write_dataset(
        "a", "[car]", train=train, val=[(make_photo(3), left_box), (make_photo(1), left_box)]
    )
    assert len(prepare_dataset(dataset_index).dataset.train) == 6
    data = prepare_dataset(dataset_index, deduplicate=True).dataset
    assert ([sample.image.stem for sample in data.train], len(data.val)) == (
        ["0", "3", "4", "5"],
        1,
    )
