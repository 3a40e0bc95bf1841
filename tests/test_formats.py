import json
import shutil
import zipfile

import datasets
import pytest
from datasets import IMAGES, NAMES, contents, put, read, write

from yoloslim.common.files import sha256
from yoloslim.data import archive
from yoloslim.runtime.errors import UserError

SPLIT = [
    *("ultralytics", "roboflow_yolo", "roboflow_coco", "roboflow_voc", "cvat_yolo"),
    *("cvat_coco", "cvat_voc", "official_coco", "yaml_of_coco"),
    *("cvat_xml", "labelme", "yaml_of_labelme", "ndjson"),
]
UNSPLIT = ["label_studio_yolo", "label_studio_coco", "label_studio_voc"]


@pytest.fixture
def write_layout(tmp_path):
    return lambda layout: write(getattr(datasets, layout), tmp_path / "test set, v=1")


def replace_in_file(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new, 1))


@pytest.mark.parametrize("zipped", [False, True])
@pytest.mark.parametrize("layout", SPLIT)
def test_every_export_gives_the_same_boxes(write_layout, tmp_path, layout, zipped):
    data = write_layout(layout)
    put(data / ".DS_Store", b"\0")
    if zipped:
        data = tmp_path / shutil.make_archive(tmp_path / "set", "zip", tmp_path, data.name)
        with zipfile.ZipFile(data, "a") as zip_file:
            zip_file.writestr("__MACOSX/._a.1.png", b"\0")
    dataset = read(data, tmp_path / "work").dataset
    assert (list(dataset.classes), contents(dataset)) == (NAMES, IMAGES)


@pytest.mark.parametrize("layout", UNSPLIT)
def test_an_export_with_no_splits_gets_a_seeded_val(write_layout, layout):
    root = write_layout(layout)
    results = [contents(read(root, seed=seed).dataset) for seed in (0, 0, 1, 2, 3, 4)]
    assert results[0] == results[1] and len({tuple(splits["val"]) for splits in results}) > 1
    for splits in results:
        assert splits["train"] | splits["val"] == IMAGES["train"] | IMAGES["val"] | IMAGES["test"]
        assert not set(splits["train"]) & set(splits["val"]) and not splits["test"]
    assert read(root).dataset.val_is_made


def test_a_val_that_is_train_is_no_val(write_layout):
    root = write_layout("ultralytics")
    replace_in_file(root / "data.yaml", "val: images/val", "val: images/train")
    assert read(root).dataset.val_is_made


def test_roboflows_copies_of_a_photo_stay_in_one_split(tmp_path):
    for number, name in enumerate(datasets.ALL[:2] * 5):
        datasets.label_studio_yolo(tmp_path, "", {name: (50 + number, 50, [(1, 1, 9, 9, 0)])})
        for file in tmp_path.glob(f"*/{name}.???"):
            file.rename(file.with_stem(f"{name}.rf.{number}"))
    val = read(tmp_path).dataset.val
    assert len(val) == 5 and len({s.image.name.partition(".rf.")[0] for s in val}) == 1


def test_coco_variants_give_the_same_boxes(write_layout):
    root = write_layout("cvat_coco")
    file = root / "annotations/instances_Train.json"
    document = json.loads(file.read_text())
    first, second, _ = document["annotations"]
    first |= {"image_id": "0", "category_id": 1.0, "iscrowd": 0, "segmentation": [[1, 2]]}
    second["bbox"][2] += 3
    document["annotations"] += [
        {**first, "bbox": [1, 1, 50, 50], "iscrowd": 1},
        {**first, "bbox": [5, 5, 0, 9]},
    ]
    document["images"][0]["width"] = 0
    document["categories"][0]["name"] = "Do\u0308g\xa0& co"
    put(file, json.dumps(document, indent=1, ensure_ascii=False).encode("utf-16"))
    prepared = read(root)
    assert contents(prepared.dataset) == IMAGES
    assert "Crowds and difficult boxes, taken as ignore regions: 1" in prepared.notes
    assert "Boxes with no area left out of train: 1" in prepared.notes


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"category_id": 1', '"category_id": 7', r"annotations\[0\]: its category_id, 7, is not"),
        ('"image_id": 0', '"image_id": 7', r"annotations\[0\]: its image_id, 7, is not"),
        ("[5, 6, 22, 52]", "[5, 6, 22]", r"annotations\[0\]\.bbox"),
        ("[5, 6, 22, 52]", "[5, 6, NaN, 52]", r"annotations\[0\]\.bbox\.2: .*finite"),
        ("[5, 6, 22, 52]", "[50, 6, 62, 52]", r"far outside b\.png"),
        ('"width": 70', '"width": 140', "is 140x70, but it is 70x70. If it was resized"),
        ("b.png", "empty.png", "there is no image empty.png"),
        ('"id": 2', '"id": 1', r"categories\[1\]: id 1 is taken"),
        ('"images"', "images", "not valid JSON.*line 1"),
    ],
)
def test_bad_coco_is_named_with_its_location_and_cause(write_layout, old, new, cause):
    root = write_layout("cvat_coco")
    replace_in_file(root / "annotations/instances_Validation.json", old, new)
    with pytest.raises(UserError, match=rf"instances_Validation\.json.*{cause}"):
        read(root)


def test_voc_variants_give_the_same_boxes(write_layout):
    root = write_layout("cvat_voc")
    file = root / "Annotations/a.1.xml"
    replace_in_file(
        file, "<width>80</width><height>60</height>", "<width>0</width><height>0</height>"
    )
    replace_in_file(
        file, "<name>cat</name>", "<name>\r\n  Cat </name><part><name>ear</name></part>"
    )
    difficult = (
        "<difficult>1</difficult><bndbox><xmin>1</xmin><ymin>1</ymin><xmax>9</xmax><ymax>9</ymax>"
    )
    replace_in_file(
        file, "</annotation>", f"<object><name>cat</name>{difficult}</bndbox></object></annotation>"
    )
    put(file, '\ufeff<?xml version="1.0"?>' + file.read_text())
    put(root / "ImageSets/Main/trainval.txt", "\n".join([*IMAGES["train"], *IMAGES["val"]]))
    prepared = read(root)
    assert contents(prepared.dataset) == IMAGES
    assert "Crowds and difficult boxes, taken as ignore regions: 1" in prepared.notes


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("<xmin>5<", "<xmin>5,5<", "object 1: bndbox/xmin must be a number with a decimal point"),
        ("<xmin>30<", "<xmin>65<", "object 2: xmax or ymax is less"),
        ("<name>cat<", "<name>cats<", "'cats' is not among the data's names. Did you mean cat"),
        ("</size>", "", "not valid VOC XML.*line 1"),
    ],
)
def test_bad_voc_is_named_with_its_location_and_cause(write_layout, old, new, cause):
    root = write_layout("cvat_voc")
    replace_in_file(root / "Annotations/b.xml", old, new)
    with pytest.raises(UserError, match=rf"b\.xml.*{cause}"):
        read(root)


def test_fractions_in_a_pixel_format_are_refused(write_layout):
    root = write_layout("cvat_voc")
    datasets.put_voc(root / "Annotations", {"b": (70, 70, [(0.1, 0.1, 0.5, 0.9, 0)])})
    with pytest.raises(UserError, match="from 0 to 1, and must be in pixels"):
        read(root)


def test_a_list_that_names_a_missing_image_gives_its_line(write_layout):
    root = write_layout("cvat_voc")
    put(root / "ImageSets/Main/Test.txt", "c\ngone")
    with pytest.raises(UserError, match=r"Test\.txt, line 2: there is no image gone"):
        read(root)


def test_images_labelled_in_either_of_two_forms_keep_their_boxes(write_layout):
    root = write_layout("ultralytics")
    (root / "labels/train/é.txt").unlink()
    datasets.put_voc(root / "labels/train", {"é": IMAGES["train"]["é"]})
    assert contents(read(root).dataset) == IMAGES


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda root: (root / "classes.txt").unlink(), "nothing names them"),
        (lambda root: put(root / "classes.txt", "cat\n\ndog"), "line 2 is blank"),
        (lambda root: put(root / "labels/classes.txt", "dog\ncat"), "list different classes"),
        (lambda root: shutil.rmtree(root / "labels"), "no labels found"),
        (lambda root: datasets.label_studio_coco(root, "", {}), "labels in two forms"),
    ],
)
def test_an_ambiguous_directory_is_refused(write_layout, change, cause):
    change(root := write_layout("label_studio_yolo"))
    with pytest.raises(UserError, match=cause):
        read(root)


@pytest.mark.parametrize("name", ["../out.txt", "a/../../out.txt", "..\\out.txt", "/out", "C:/out"])
def test_a_zip_entry_cannot_be_extracted_outside_its_directory(tmp_path, name):
    with zipfile.ZipFile(tmp_path / "set.zip", "w") as zip_file:
        zip_file.writestr("fine.txt", "")
        zip_file.writestr(name, "")
    with pytest.raises(UserError, match="points outside"):
        read(tmp_path / "set.zip", tmp_path / "work")
    assert {path.suffix for path in tmp_path.rglob("*") if path.is_file()} <= {".zip", ".lock"}


def test_a_zip_over_the_limit_or_truncated_is_refused(write_layout, tmp_path, monkeypatch):
    data = tmp_path / shutil.make_archive(tmp_path / "set", "zip", write_layout("ultralytics"))
    with monkeypatch.context() as patch, pytest.raises(UserError, match="the limits are"):
        patch.setattr(archive, "MAX_UNPACKED_GB", 1e-7)
        read(data, tmp_path / "work")
    put(data, data.read_bytes()[:-30])
    with pytest.raises(UserError, match=r"set\.zip cannot be unpacked"):
        read(data, tmp_path / "work")


def test_a_zip_with_backslashes_is_unpacked_once_and_left_as_it_was(write_layout, tmp_path):
    root, data = write_layout("roboflow_coco"), tmp_path / "set.ZIP"
    with zipfile.ZipFile(data, "w") as zip_file:
        for file in root.glob("*/*"):
            zip_file.writestr(f"{file.parent.name}\\{file.name}", file.read_bytes())
    before, first = sha256(data), read(data, tmp_path / "work").dataset
    inode = first.val[0].image.stat().st_ino
    reread = read(data, tmp_path / "work").dataset
    assert contents(first) == IMAGES and reread == first
    assert (reread.val[0].image.stat().st_ino, sha256(data)) == (inode, before)


def test_a_coco_file_keeps_its_own_images_whatever_split_it_serves(write_layout):
    root = write_layout("roboflow_coco")
    shutil.copyfile(root / "valid/b.png", root / "valid/c.png")
    put(root / "data.yaml", "train: train\nval: test")
    assert contents(read(root).dataset)["val"] == IMAGES["test"]


def test_a_path_that_has_parent_components(write_layout):
    root = write_layout("roboflow_coco")
    assert contents(read(root / "train/../../" / root.name).dataset) == IMAGES


def test_a_split_that_roboflow_names_and_did_not_export_is_absent(write_layout):
    shutil.rmtree((root := write_layout("roboflow_yolo")) / "test")
    assert contents(read(root).dataset) == IMAGES | {"test": {}}


def test_a_listed_image_is_not_replaced_by_one_of_the_same_name(write_layout):
    root = write_layout("cvat_yolo")
    put(root / "Test.txt", "data/obj_Validation_data/c.png")
    with pytest.raises(UserError, match="line 1: there is no image"):
        read(root)


def test_masks_plots_and_other_settings_are_excluded(write_layout):
    root = write_layout("roboflow_voc")
    for directory in ("train/masks", "runs/detect/val"):
        datasets.put_images(root / directory, {"a.1": (9, 9, [])})
    put(root / "params.yaml", "train: {epochs: 3}")
    assert contents(read(root).dataset) == IMAGES


def test_one_coco_file_is_split_by_its_image_directories(tmp_path):
    all_images = {}
    for split, images in IMAGES.items():
        datasets.put_images(tmp_path / split, images)
        all_images |= {f"{split}/{name}": image for name, image in images.items()}
    put(tmp_path / "labels.json", json.dumps(datasets.coco(all_images)))
    assert contents(read(tmp_path).dataset) == IMAGES


@pytest.mark.parametrize(
    ("layout", "path"), [("cvat_coco", "images/{}"), ("cvat_voc", "ImageSets/Main/{}.txt")]
)
def test_a_yaml_may_name_the_parts_of_any_form(write_layout, layout, path):
    root, subsets = write_layout(layout), ("Train", "Validation", "Test")
    put(root / "data.yaml", "".join(f"{subset}: {path.format(subset)}\n" for subset in subsets))
    assert contents(read(root).dataset) == IMAGES


def test_a_label_in_another_case_is_found_and_a_misnamed_one_is_refused(write_layout):
    labels = write_layout("ultralytics") / "labels/train"
    (labels / "a.1.txt").rename(labels / "A.1.txt")
    assert contents(read(labels.parents[1]).dataset) == IMAGES
    (labels / "A.1.txt").rename(labels / "a.1.png.txt")
    with pytest.raises(UserError, match=r"name the label a\.1\.txt"):
        read(labels.parents[1])


def test_a_box_that_cvat_has_rotated_gives_the_box_around_it(write_layout):
    root, rotation = (
        write_layout("cvat_voc"),
        "<attribute><name>rotation</name><value>90</value></attribute>",
    )
    replace_in_file(
        root / "Annotations/b.xml",
        "</bndbox></object></a",
        f"</bndbox><attributes>{rotation}</attributes></object></a",
    )
    assert read(root).dataset.val[0].boxes[1] == (37, 23, 54, 54, 1)
