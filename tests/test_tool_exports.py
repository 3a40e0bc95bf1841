"""CVAT XML, LabelMe JSON and Ultralytics NDJSON, beyond the boxes of test_formats.py."""

import json

import datasets
import pytest
from datasets import IMAGES, contents, put, read, write

from yoloslim.runtime.errors import UserError

EXPECTED_BOX = (10, 20, 40, 50, 0)


def read_val_boxes(root):
    return contents(read(root).dataset)["val"]["b"][2]


@pytest.mark.parametrize(
    "shape",
    [
        '<polygon label="cat" points="10,30;25,20;40,50"/>',
        '<ellipse label="cat" cx="25" cy="35" rx="15" ry="15"/>',
        '<mask label="cat" left="10" top="20" width="30" height="30"/>',
        '<box label="cat" xtl="10" ytl="20" xbr="40" ybr="50" rotation="90"/><tag label="cat"/>',
    ],
)
def test_each_cvat_shape_gives_its_box(tmp_path, shape):
    path = write(datasets.cvat_xml, tmp_path) / "annotations.xml"
    path.write_text(path.read_text().replace('height="70">', f'height="70">{shape}'))
    assert read_val_boxes(tmp_path) == [EXPECTED_BOX, *IMAGES["val"]["b"][2]]


@pytest.mark.parametrize(
    "shape",
    [
        {"points": [[10, 30], [25, 20], [40, 50]]},
        {"shape_type": "circle", "points": [[25, 35], [34, 47]]},
        {"shape_type": "rectangle", "points": [[10, 20], [40, 20], [40, 50], [10, 50]]},
    ],
)
def test_each_labelme_shape_gives_its_box(tmp_path, shape):
    point = {"label": "cat", "shape_type": "point", "points": [[1, 1]]}
    document = {"shapes": [{"label": "cat", **shape}, point], "imageData": None}
    put(write(datasets.labelme, tmp_path) / "val/b.json", "\ufeff" + json.dumps(document))
    assert read_val_boxes(tmp_path) == [EXPECTED_BOX]
    assert any("'point' are left out" in note for note in read(tmp_path).notes)


@pytest.mark.parametrize(
    ("layout", "name"), [("cvat_xml", "annotations.xml"), ("ndjson", "parts.ndjson")]
)
def test_the_label_file_itself_can_be_the_data(tmp_path, layout, name):
    assert contents(read(write(getattr(datasets, layout), tmp_path) / name).dataset) == IMAGES


def test_an_image_that_an_export_omits_is_background_or_is_counted(tmp_path):
    write(datasets.yaml_of_labelme, tmp_path)
    (tmp_path / "train/negatives").mkdir()
    (tmp_path / "train/empty.png").rename(tmp_path / "train/negatives/empty.png")
    assert contents(read(tmp_path).dataset) == IMAGES
    (tmp_path / "data.yaml").unlink()
    assert any("left out" in note and "empty.png" in note for note in read(tmp_path).notes)


def test_an_unlabelled_test_split_does_not_make_other_files_a_problem(tmp_path):
    write(datasets.ultralytics, tmp_path)
    (tmp_path / "labels/test/c.txt").unlink()
    put(tmp_path / "log.ndjson", '{"step": 1}')
    assert contents(read(tmp_path).dataset) == IMAGES | {"test": {}}


def test_yolo_labels_take_precedence_over_what_they_were_converted_from(tmp_path):
    write(datasets.ultralytics, tmp_path)
    shapes = [{"label": "cat", "points": [[1, 1], [9, 9]]}]
    put(tmp_path / "images/val/b.json", json.dumps({"shapes": shapes}))
    assert contents(read(tmp_path).dataset) == IMAGES


@pytest.mark.parametrize(
    ("layout", "name", "old", "new", "cause"),
    [
        ("cvat_xml", "annotations.xml", 'xtl="5"', 'xtl="5,0"', "b.png: xtl must be a number"),
        ("cvat_xml", "annotations.xml", "<meta>", "<track/><meta>", "CVAT for video"),
        ("cvat_xml", "annotations.xml", '"b.png"', '"gone.png"', "there is no image"),
        ("cvat_xml", "annotations.xml", "</annotations>", "", "not valid XML"),
        ("labelme", "val/b.json", '"points"', '"dots"', "shapes.0.points: Field required"),
        ("labelme", "val/b.json", "}]", "}", "not valid JSON"),
        ("ndjson", "parts.ndjson", '"detect"', '"pose"', "is for pose"),
        ("ndjson", "parts.ndjson", "[[0, ", "[[7, ", "line 2: the class must be"),
        ("ndjson", "parts.ndjson", '{"boxes"', '{"obb": [[0]], "boxes"', "differ in length"),
        ("ndjson", "parts.ndjson", '"train"', '"trian"', "split must be train, val or test"),
        ("ndjson", "parts.ndjson", '"cat"', '" "', "an empty name"),
        ("ndjson", "parts.ndjson", '"file"', '"url"', "line 2: file: Field required"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, layout, name, old, new, cause):
    path = write(getattr(datasets, layout), tmp_path) / name
    path.write_text(path.read_text().replace(old, new, 1))
    with pytest.raises(UserError, match=f"{path.name}.*{cause}"):
        read(tmp_path)
