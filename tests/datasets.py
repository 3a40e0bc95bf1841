"""Write one small data set in the layouts that labelling tools export."""

import json
from xml.sax.saxutils import escape

import cv2
import numpy as np

from yoloslim.data.dataset_index import index_dataset
from yoloslim.data.prepare import prepare_dataset
from yoloslim.runtime.errors import UserError

NAMES = ["cat", "dög & co"]
IMAGES = {
    "train": {
        "a.1": (60, 80, [(10, 12, 30, 40, 0), (40.5, 5.25, 80, 60, 1)]),
        "é": (90, 50, [(0, 0, 25, 33, 1)]),
        "empty": (40, 40, []),
    },
    "val": {"b": (70, 70, [(5, 6, 27, 58, 0), (30, 30, 61, 47, 1)])},
    "test": {"c": (50, 100, [(51, 7, 93, 44, 1)])},
}
"""By split and name: the height, the width and the boxes."""
ALL = [name for images in IMAGES.values() for name in images]


def read(data, workdir=None, **options):
    prepared = prepare_dataset(index_dataset(data, workdir), **options)
    if prepared.problems:
        raise UserError("\n".join(prepared.problems))
    return prepared


def contents(dataset):
    """Return the data set in the form of IMAGES."""
    return {
        split: {s.image.stem: (s.height, s.width, list(s.boxes)) for s in getattr(dataset, split)}
        for split in IMAGES
    }


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def put_images(directory, images):
    for name, (height, width, _) in images.items():
        pixels = np.full((height, width, 3), 20 * ALL.index(name), np.uint8)
        put(directory / f"{name}.png", cv2.imencode(".png", pixels)[1].tobytes())


def put_yolo(directory, images):
    for name, (h, w, boxes) in images.items():
        rows = [
            f"{label} {(a + c) / 2 / w:f} {(b + d) / 2 / h:f} {(c - a) / w:f} {(d - b) / h:f}\n"
            for a, b, c, d, label in boxes
        ]
        put(directory / f"{name}.txt", "".join(rows))


def put_voc(directory, images, database="Unknown", origin=0):
    for name, (height, width, boxes) in images.items():
        objects = "".join(
            f"<object><name>{escape(NAMES[label])}</name><difficult>0</difficult><bndbox>"
            f"<xmin>{a + origin}</xmin><xmax>{c + origin}</xmax>"
            f"<ymin>{b + origin}</ymin><ymax>{d + origin}</ymax></bndbox></object>"
            for a, b, c, d, label in boxes
        )
        put(
            directory / f"{name}.xml",
            f"<annotation><filename>{name}.png</filename><source><database>{database}</database>"
            f"</source><size><width>{width}</width><height>{height}</height></size>{objects}"
            "</annotation>",
        )


def coco(images, ids=(1, 2), prefix=""):
    return {
        "categories": [{"id": id_, "name": name} for id_, name in zip(ids, NAMES, strict=True)][
            ::-1
        ],
        "images": [
            {"id": number, "file_name": f"{prefix}{name}.png", "height": height, "width": width}
            for number, (name, (height, width, _)) in enumerate(images.items())
        ],
        "annotations": [
            {"image_id": number, "category_id": ids[label], "bbox": [a, b, c - a, d - b]}
            for number, (_, _, boxes) in enumerate(images.values())
            for a, b, c, d, label in boxes
        ],
    }


def ultralytics(root, split, images):
    put_images(root / "images" / split, images)
    put_yolo(root / "labels" / split, images)
    put(root / "data.yaml", "".join(f"{s}: images/{s}\n" for s in IMAGES) + f"names: {NAMES}")


def roboflow_yolo(root, split, images):
    put_images(root / _get_roboflow_split(split) / "images", images)
    put_yolo(root / _get_roboflow_split(split) / "labels", images)
    paths = "".join(f"{s}: ../{_get_roboflow_split(s)}/images\n" for s in IMAGES)
    put(root / "data.yaml", f"{paths}nc: 2\nnames: {NAMES}\nroboflow:\n  version: 1")


def roboflow_coco(root, split, images):
    document = coco(images)
    for category in document["categories"]:
        category["supercategory"] = "pets"
    document["categories"].append({"id": 0, "name": "pets", "supercategory": "none"})
    put_images(root / _get_roboflow_split(split), images)
    put(root / _get_roboflow_split(split) / "_annotations.coco.json", json.dumps(document))


def roboflow_voc(root, split, images):
    put_images(root / _get_roboflow_split(split), images)
    put_voc(root / _get_roboflow_split(split), images, "roboflow.com", origin=1)


def cvat_yolo(root, split, images):
    subset = _get_cvat_subset(split)
    put_images(root / f"obj_{subset}_data", images)
    put_yolo(root / f"obj_{subset}_data", images)
    put(root / f"{subset}.txt", "".join(f"data/obj_{subset}_data/{n}.png\n" for n in images))
    put(root / "obj.names", "\n".join(NAMES))


def cvat_coco(root, split, images):
    put_images(root / "images" / _get_cvat_subset(split), images)
    put(root / f"annotations/instances_{_get_cvat_subset(split)}.json", json.dumps(coco(images)))


def cvat_voc(root, split, images):
    put_images(root / "JPEGImages", images)
    put_images(root / "SegmentationClass", images)
    put_voc(root / "Annotations", images)
    put(root / f"ImageSets/Main/{_get_cvat_subset(split)}.txt", "\r\n".join(images))
    put(root / f"ImageSets/Main/cat_{split}.txt", "".join(f"{name} -1\n" for name in images))
    put(
        root / "labelmap.txt",
        "# label\n" + "".join(f"{n}:0,0,0::\n" for n in ["background", *NAMES]),
    )


def official_coco(root, split, images):
    put_images(root / f"{split}2017", images)
    document = json.dumps(coco(images, ids=(3, 90)))
    for kind in ("instances", "person_keypoints"):
        put(root / f"annotations/{kind}_{split}2017.json", document)


def yaml_of_coco(root, split, images):
    put_images(root / "photos", images)
    put(root / f"{len(split)}.json", json.dumps(coco(images, ids=(0, 1), prefix="C:\\shots\\")))
    put(root / "data.yml", "".join(f"{s}: {len(s)}.json\n" for s in IMAGES))


def label_studio_yolo(root, _split, images):
    put_images(root / "images", images)
    put_yolo(root / "labels", images)
    put(root / "classes.txt", "\n".join([*NAMES, ""]))
    put(root / "notes.json", json.dumps({"categories": NAMES}))


def label_studio_coco(root, _split, images):
    put_images(root / "images", images)
    all_images = {name: image for split in IMAGES.values() for name, image in split.items()}
    put(root / "result.json", json.dumps(coco(all_images, ids=(0, 1), prefix="images\\")))


def label_studio_voc(root, _split, images):
    put_images(root / "images", images)
    put_voc(root / "Annotations", images)


def cvat_xml(root, split, images):
    put_images(root / "images" / _get_cvat_subset(split), images)
    labels = "".join(f"<label><name>{escape(name)}</name></label>" for name in NAMES)
    elements = []
    for subset, named_images in IMAGES.items():
        for name, (height, width, boxes) in named_images.items():
            shapes = "".join(
                f'<box label="{escape(NAMES[label])}" xtl="{a}" ytl="{b}" xbr="{c}" ybr="{d}"/>'
                for a, b, c, d, label in boxes
            )
            elements.append(
                f'<image name="{name}.png" subset="{_get_cvat_subset(subset)}" width="{width}" '
                f'height="{height}">{shapes}</image>'
            )
    meta = f"<meta><project><labels>{labels}</labels></project></meta>"
    put(root / "annotations.xml", f"<annotations>{meta}{''.join(elements)}</annotations>")


def labelme(root, split, images):
    put_images(root / split, images)
    for name, (height, width, boxes) in images.items():
        shapes = [
            {"label": NAMES[label], "shape_type": "rectangle", "points": [[c, d], [a, b]]}
            for a, b, c, d, label in boxes
        ]
        if shapes:
            document = {"shapes": shapes, "imageHeight": height, "imageWidth": width}
            put(root / split / f"{name}.json", json.dumps(document))


def yaml_of_labelme(root, split, images):
    labelme(root, split, images)
    put(root / "data.yaml", "train: train\nval: val\ntest: test")


def ndjson(root, split, images):
    put_images(root / "images", images)
    records = [{"type": "dataset", "task": "detect", "class_names": dict(enumerate(NAMES))}]
    for subset, named_images in IMAGES.items():
        for name, (h, w, boxes) in named_images.items():
            rows = [
                [label, (a + c) / 2 / w, (b + d) / 2 / h, (c - a) / w, (d - b) / h]
                for a, b, c, d, label in boxes
            ]
            records.append({"file": f"{name}.png", "split": subset, "annotations": {"boxes": rows}})
    put(root / "parts.ndjson", "\n".join(map(json.dumps, records)))


def write(layout, root):
    for split, images in IMAGES.items():
        layout(root, split, images)
    return root


def _get_roboflow_split(split):
    return "valid" if split == "val" else split


def _get_cvat_subset(split):
    return "Validation" if split == "val" else split.title()
