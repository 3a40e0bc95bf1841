import shutil

import cv2
import numpy as np
import pytest
from datasets import read

from yoloslim.data.dataset_index import index_dataset
from yoloslim.data.demo import generate_demo
from yoloslim.runtime.errors import UserError
from yoloslim.runtime.inputs.labels import Box

YAML = "train: images/train\nval: images/val\nnames: [cat, dog]\n"
LABEL = "1 0.5 0.25 0.25 0.5\n"
BOX = Box(30, 0, 50, 20, 1)


@pytest.fixture
def root(tmp_path):
    root = tmp_path / "données, v=1"
    for grey_level, split in enumerate(("train", "val")):
        (root / "images" / split).mkdir(parents=True)
        (root / "labels" / split).mkdir(parents=True)
        write_image(root / "images" / split / "a.b.png", grey_level)
        (root / "labels" / split / "a.b.txt").write_text(LABEL)
    (root / "data.yaml").write_text(YAML)
    return root


def write_image(path, grey_level):
    cv2.imencode(".png", np.full((40, 80, 3), grey_level, np.uint8))[1].tofile(path)


@pytest.mark.parametrize(
    "text",
    [
        LABEL,
        "\ufeff1 0.5 0.25 0.25 0.5\r\n\r\n",
        "1.0\t5e-1\t.25\t0.25  0.5",
        "1,0.5,0.25,0.25,0.5",
        "1, 0.5, 0.25, 0.25, 0.5",
        "1 0.375 0 0.625 0 0.625 0.5 0.5 0.5",
        "1 0.5 0.21875 0.25 0.5625",
        "1 0.5 0.25 0.25 0.5 37",
        LABEL + LABEL + "0 0.5 0.5 0 0.1",
    ],
)
def test_label_syntax_variants_give_the_same_box(root, text):
    (root / "labels/train/a.b.txt").write_bytes(text.encode())
    assert read(root).dataset.train[0].boxes == (BOX,)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 40 10 20 20", "not pixels"),
        ("2 0.5 0.5 0.1 0.1", "from 0 to 1"),
        ("0.5 0.5 0.5 0.1 0.1", "whole number"),
        ("1 0.5 0.5 0.1 0.1 0.9", "class x y width height"),
        ("1 0.5 0.5 0.1 0.1 0.5 0.5 2 0.52 0.5 1", "pose key points"),
        ("1 0,5 0,5 0,1 0,1", "decimal points"),
        ("1 0.5 nan 0.1 0.1", "from 0 to 1"),
        ("1 0.5 0.5 -0.05 0.1", "negative"),
    ],
)
def test_a_bad_label_is_named_with_its_line_and_cause(root, text, cause):
    (root / "labels/val/a.b.txt").write_text(LABEL + text)
    with pytest.raises(UserError, match=rf"val.a\.b\.txt, line 2: .*{cause}"):
        read(root)


@pytest.mark.parametrize(
    "text",
    [
        "\ufefftrain: images\\train\r\nvalid: images\\val\r\ntest:\r\nnames: {1: dog, 0: cat}\r\n",
        "train: ../images/train\nval: ../images/val\nnc: 2\nnames: ['cat', 'dog']",
        "path: images\ntrain: [train, train]\nval: val\ntest: null\nnames: [cat, dog]",
        "Train: cvat.txt\nValidation: images/val\npath: .\nnames:\n  0: cat\n  1: dog",
        "train: C:\\Users\\me\\images\\train\nval: /gone/images/val\nnames: [cat, dog]",
        "train: set/images/train\nval: images/val\ntest: holdout/images\nnames: [cat, dog]",
        "path: /gone\ntrain: list.txt\nval: images/val\nnames: [cat, dog]",
    ],
)
def test_data_yaml_variants_give_the_same_dataset(root, text):
    expected = read(root).dataset
    (root / "list.txt").write_text("./images/train/a.b.png\n\n")
    (root / "cvat.txt").write_text("data/images/train/a.b.png")
    (root / "data.yaml").write_bytes(text.encode())
    assert read(root / "data.yaml").dataset == expected


def test_class_names_stay_as_typed(root):
    (root / "data.yaml").write_text(YAML.replace("cat, dog", "no, 007"))
    assert read(root).dataset.classes == ("no", "007")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("images/val", "images/gone", "images.gone does not exist"),
        ("images/val", "labels/val", "no images in"),
        ("images/train", "images/val/a.b.png", "left with no objects"),
        ("[cat, dog]", "{1: cat, 2: dog}", "numbered 0, 1, 2"),
        ("names", "nc: 3\nnames", "nc is 3"),
        ("images/val", "/gone/valid/images", "does not exist"),
        ("images/train", "[images/train, batch2/images/train]", "both match only"),
        ("images/train", "{images: images/train}", "train must be a path or a list of paths"),
        ("names: [cat, dog]", "nc: 99999999", "nc must be a whole number from 1 to 10,000"),
        ("[cat, dog]", "[cat", "not valid YAML"),
    ],
)
def test_a_bad_data_yaml_is_named_with_its_cause(root, old, new, cause):
    (root / "data.yaml").write_text(YAML.replace(old, new))
    with pytest.raises(UserError, match=rf"data\.yaml.*{cause}"):
        read(root)


def test_stray_files_and_upper_case_extensions(root):
    (root / "images/train/a.b.png").rename(root / "images/train/a.b.PNG")
    (root / "labels/train/a.b.txt").rename(root / "labels/train/a.b.TXT")
    for stray in ("images/train/._a.b.png", "images/train/Thumbs.db", "labels/train/classes.txt"):
        (root / stray).write_text("junk")
    assert [sample.boxes for sample in read(root).dataset.train] == [(BOX,)]


def test_an_unreadable_image_is_named(root):
    (root / "images/val/broken.jpg").touch()
    with pytest.raises(UserError, match=r"broken\.jpg is not a readable image"):
        read(root)


def test_a_split_with_no_labels_is_an_error_not_background(root):
    shutil.rmtree(root / "labels/val")
    with pytest.raises(UserError, match="no labels found for val"):
        read(root)


def test_no_image_stays_in_two_splits(root):
    shutil.copyfile(root / "images/train/a.b.png", root / "images/val/copy.png")
    write_image(root / "images/val/background.png", 9)
    prepared = read(root)
    assert [sample.image.name for sample in prepared.dataset.val] == ["a.b.png", "background.png"]
    assert any("copy.png" in note for note in prepared.notes)


def test_a_path_that_could_mean_two_directories_is_refused(root):
    shutil.copytree(root / "images", root.parent / "images")
    (root / "data.yaml").write_text(YAML.replace("images/val", "../images/val"))
    with pytest.raises(UserError, match="could mean"):
        read(root)


def test_boxes_with_a_score_and_a_track_are_not_taken_for_triangles(root):
    (root / "labels/val/a.b.txt").write_text("0 0.5 0.5 0.1 0.1 0.93 1")
    with pytest.raises(UserError, match=r"a\.b\.txt: labels have 7 columns"):
        read(root)


def test_val_images_are_never_reported_as_test(root):
    (root / "data.yaml").write_text(YAML + "test: images/val")
    assert read(root).dataset.test == ()


def test_one_digit_in_a_label_changes_the_index(root):
    before = index_dataset(root)
    (root / "labels/val/a.b.txt").write_text(LABEL.replace("1 ", "0 "))
    assert index_dataset(root) != before


def test_the_demo_is_the_same_every_time(tmp_path, demo_yaml):
    def list_digests(source):
        splits = index_dataset(source).splits.values()
        return [(entry.image_sha256, entry.label_sha256) for split in splits for entry in split]

    assert list_digests(generate_demo(tmp_path)) == list_digests(demo_yaml)


def test_empty_and_missing_label_files_are_background_and_flat_boxes_are_counted(root):
    for grey_level, name in enumerate(("empty", "missing"), 5):
        write_image(root / f"images/train/{name}.png", grey_level)
    (root / "labels/train/empty.txt").touch()
    (root / "labels/train/a.b.txt").write_text(LABEL + "0 0.5 0.5 0 0.1\n0 0.2 0.2 0.1 0")
    prepared = read(root)
    assert [sample.boxes for sample in prepared.dataset.train] == [(BOX,), (), ()]
    assert "Boxes with no area left out of train: 2" in prepared.notes


def test_any_working_directory_gives_the_same_boxes(root, monkeypatch):
    monkeypatch.chdir(root / "labels")
    assert read(root / "data.yaml").dataset.val[0].boxes == (BOX,)


def test_a_workdir_inside_the_images_is_excluded(root):
    (workdir := root / "images/train/work").mkdir()
    write_image(workdir / "plot.png", 9)
    assert len(read(root, workdir).dataset.train) == 1


def test_a_decomposed_accent_still_finds_its_label(root):
    (root / "images/val/a.b.png").rename(root / "images/val/pie\u0300ce 検.png")
    (root / "labels/val/a.b.txt").rename(root / "labels/val/pi\u00e8ce 検.txt")
    assert read(root).dataset.val[0].boxes == (BOX,)


def test_labels_of_an_image_that_cannot_be_read_are_not_silently_dropped(root):
    (root / "images/val/phone.HEIC").write_bytes(b"ftypheic")
    (root / "labels/val/phone.txt").write_text(LABEL)
    with pytest.raises(UserError, match=r"phone\.HEIC is not a readable image"):
        read(root)


def test_too_many_boxes_are_refused(root):
    (root / "labels/val/a.b.txt").write_text(LABEL * 20_001)
    with pytest.raises(UserError, match="20,001 boxes for one image; the limit is 20,000"):
        read(root)


def test_a_path_may_be_relative_to_the_parent_of_the_yamls_directory(root):
    (configs := root.parent / "configs").mkdir()
    (configs / "data.yaml").write_text(f"path: '{root.name}'\n{YAML}")
    assert read(configs / "data.yaml").dataset == read(root).dataset


def test_nc_alone_gives_ultralytics_class_names(root):
    (root / "data.yaml").write_text(YAML.replace("names: [cat, dog]", "nc: 2"))
    assert read(root).dataset.classes == ("class_0", "class_1")


@pytest.mark.parametrize("key", ["path", "nc", "test"])
def test_nested_yaml_aliases_are_refused_without_being_expanded(root, key):
    levels = [f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(12)]
    (root / "data.yaml").write_text(f"a0: &a0 [x]\n{''.join(levels)}{YAML}{key}: *a12")
    with pytest.raises(UserError, match=f"{key} must be a"):
        read(root)


def test_track_ids_are_dropped_with_a_note(root):
    (root / "labels/val/a.b.txt").write_text("1 0.5 0.25 0.25 0.5 -1")
    assert any("track id: 1, such as" in note for note in read(root).notes)


def test_labels_with_no_image_are_counted_and_stop_a_run_if_images_lack_labels(root):
    for name in ("x", "y"):
        (root / f"labels/train/{name}.txt").write_text(LABEL)
    assert any(": 2, such as" in note and "x.txt" in note for note in read(root).notes)
    for grey_level in (5, 6):
        write_image(root / f"images/train/renamed {grey_level}.png", grey_level)
    with pytest.raises(UserError, match=r"2 images have no label.*2 labels have no image"):
        read(root)


@pytest.mark.parametrize("is_pose", [True, False])
def test_pose_rows_are_refused_and_polygons_of_their_length_are_not(root, is_pose):
    rng = np.random.default_rng(0)
    for split in ("train", "val"):
        rows = []
        for centre, size in zip(*rng.uniform(0.2, [[[0.8]], [[0.3]]], (2, 40, 2)), strict=True):
            points = centre + size * rng.uniform(-0.5, 0.5, (6, 2))
            points[:2] = (centre, size) if is_pose else points[:2]
            rows.append(f"0 {' '.join(map(str, points.ravel()))}")
        (root / f"labels/{split}/a.b.txt").write_text("\n".join(rows))
    if is_pose:
        with pytest.raises(UserError, match="pose key points"):
            read(root)
    else:
        assert len(read(root).dataset.val[0].boxes) == 40


def test_a_label_whose_name_starts_like_a_licence_file_is_still_a_label(root):
    write_image(root / "images/train/license_plate_001.png", 7)
    (root / "labels/train/license_plate_1.txt").write_text(LABEL)
    with pytest.raises(UserError, match="if they belong together"):
        read(root)


@pytest.mark.parametrize("is_pose", [True, False])
def test_large_central_pose_rows_are_distinguished_from_polygons(root, is_pose):
    rng, angles = np.random.default_rng(0), np.linspace(0, 2 * np.pi, 12, endpoint=False)
    for split in ("train", "val"):
        rows = []
        for centre, size in rng.uniform(0.45, 0.6, (20, 2, 2)):
            points = centre + 0.1 * np.column_stack([np.cos(angles), np.sin(angles)])
            if is_pose:
                points = np.vstack([centre, size, centre + size * rng.uniform(-0.4, 0.4, (10, 2))])
            rows.append(f"0 {' '.join(map(str, points.ravel()))}")
        (root / f"labels/{split}/a.b.txt").write_text("\n".join(rows))
    if is_pose:
        with pytest.raises(UserError, match="pose key points"):
            read(root)
    else:
        assert len(read(root).dataset.val[0].boxes) == 20
