import json

import cv2
import datasets
import numpy as np
import pytest
from PIL import ExifTags, Image

from yoloslim.data.samples import inspect_image
from yoloslim.runtime.errors import UserError
from yoloslim.runtime.inputs.images import read_image

GREY = np.kron(np.array([[0, 80, 160], [240, 120, 40]], np.uint8), np.ones((16, 16), np.uint8))
BGR = np.dstack([GREY] * 3)


@pytest.mark.parametrize(
    ("name", "pixels"),
    [
        ("grey.PNG", GREY),
        ("alpha.png", np.dstack([BGR, np.full_like(GREY, 255)])),
        ("deep.png", GREY.astype(np.uint16) * 257),
        ("deep.TIF", BGR.astype(np.uint16) * 257),
        ("grey.JPEG", GREY),
        ("colour.bmp", BGR),
    ],
)
def test_every_kind_of_image_gives_the_same_pixels(tmp_path, name, pixels):
    cv2.imencode(name[name.index(".") :], pixels)[1].tofile(file := tmp_path / name)
    assert inspect_image(file)[0] == (32, 48)
    np.testing.assert_allclose(read_image(file).astype(int), BGR, atol=2)


def write_rotated(file, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    Image.fromarray(np.rot90(BGR, {1: 0, 3: 2, 6: 1, 8: 3}[orientation])).save(file, exif=exif)
    return file


@pytest.mark.parametrize("suffix", ["jpg", "png"])
@pytest.mark.parametrize("orientation", [1, 3, 6, 8])
def test_an_exif_rotation_is_applied_to_the_pixels_and_the_size(tmp_path, orientation, suffix):
    file = write_rotated(tmp_path / f"phone.{suffix}", orientation)
    assert inspect_image(file)[0] == (32, 48)
    np.testing.assert_allclose(read_image(file).astype(int), BGR, atol=2)


def test_boxes_drawn_before_the_rotation_are_refused(tmp_path):
    write_rotated(tmp_path / "b.jpg", 6)
    document = datasets.coco({"b": (48, 32, [(1, 1, 9, 9, 0)])})
    datasets.put(tmp_path / "result.json", json.dumps(document))
    with pytest.raises(UserError, match=r"is 32x48, but it is 48x32\. If it was rotated"):
        datasets.read(tmp_path / "result.json")


@pytest.mark.parametrize("suffix", [".jpg", ".png"])
def test_a_truncated_image_is_refused(tmp_path, suffix):
    noise = np.random.default_rng(0).integers(0, 255, (200, 200, 3), np.uint8)
    encoded = cv2.imencode(suffix, noise)[1]
    encoded[: len(encoded) // 2].tofile(file := tmp_path / f"half{suffix}")
    with pytest.raises(UserError, match="not a readable image"):
        inspect_image(file)


def test_an_image_over_the_limit_is_refused_from_its_header(tmp_path):
    header = cv2.imencode(".bmp", BGR)[1].tobytes()
    sides = np.array([30_000, 20_000], "<i4").tobytes()
    datasets.put(file := tmp_path / "huge.bmp", header[:18] + sides + header[26:])
    with pytest.raises(UserError, match="30000x20000; the limit is 250 megapixels"):
        inspect_image(file)


@pytest.mark.parametrize("suffix", [".png", ".tif"])
def test_twelve_bit_values_in_a_sixteen_bit_file_are_refused(tmp_path, suffix):
    cv2.imwrite(file := tmp_path / f"camera{suffix}", GREY.astype(np.uint16) * 16)
    with pytest.raises(UserError, match=f"camera{suffix} is a 16-bit image .* 3840 of 65535"):
        read_image(file)
    for dark in (GREY // 16, np.zeros_like(GREY, np.uint16)):
        cv2.imwrite(file, dark)
        assert read_image(file).max() == dark.max()
