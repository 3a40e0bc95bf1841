import time
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest
import torch
from torchvision.ops import nms

from yoloslim.runtime.detect import PAD_VALUE, FrameDetector

SIDE, STRIDE = 128, 8


class RedFinder:
    """A runner that reports the red rectangle in its input, as a detector's head would."""

    def __init__(self):
        self.image = np.zeros((SIDE, SIDE, 3), np.uint8)

    def __call__(self):
        boxes, scores = make_blank_maps()
        x, y, w, h = cv2.boundingRect(cv2.inRange(self.image, (0, 0, 128), (60, 60, 255)))
        if w:
            write_box(boxes, scores, (x, y, x + w, y + h), label=1, logit=2.0)
        return [boxes, scores]


class ConstantRunner:
    def __init__(self, *objects):
        self.image = np.zeros((SIDE, SIDE, 3), np.uint8)
        self.maps = make_blank_maps()
        for corners, label, logit in objects:
            write_box(*self.maps, corners, label, logit)

    def __call__(self):
        return self.maps


def make_blank_maps():
    cells = SIDE // STRIDE
    return np.zeros((1, cells, cells, 4), np.float32), np.full((1, cells, cells, 2), -20, "f4")


def write_box(boxes, scores, corners, label, logit):
    x1, y1, x2, y2 = np.array(corners) / STRIDE
    column, row = int((x1 + x2) / 2), int((y1 + y2) / 2)
    boxes[0, row, column] = column + 0.5 - x1, row + 0.5 - y1, x2 - column - 0.5, y2 - row - 0.5
    scores[0, row, column, label] = logit


def make_frame(height, width, corners):
    frame = np.zeros((height, width, 3), np.uint8)
    frame[corners[1] : corners[3], corners[0] : corners[2], 2] = 255
    return frame


def test_boxes_are_in_the_pixels_of_frames_of_any_shape():
    detector = FrameDetector(RedFinder(), 0.25, 0.7)  # one detector, so that buffers are reused
    for height, width in [(1080, 1920), (900, 301), (128, 128), (48, 100), (77, 31), (128, 64)]:
        corners = (width // 2, height // 8, width * 9 // 10, height // 2)
        [detection] = detector(make_frame(height, width, corners))
        one_input_pixel = max(height, width) / SIDE
        assert detection[:4] == pytest.approx(corners, abs=one_input_pixel)
        assert detection[4:] == pytest.approx([0.8808, 1], abs=1e-4)


def test_nothing_of_an_earlier_frame_stays_in_the_padding():
    detector = FrameDetector(RedFinder(), 0.25, 0.7)
    first = detector(make_frame(128, 128, (0, 0, 40, 20)))
    assert detector(np.zeros((32, 128, 3), np.uint8)).shape == (0, 6)
    assert (detector.runner.image[:48] == PAD_VALUE).all()
    assert first[0, :4] == pytest.approx([0, 0, 40, 20])


def test_overlaps_are_suppressed_within_a_class_only():
    runner = ConstantRunner(
        ((8, 8, 88, 88), 0, 1.0),
        ((16, 8, 96, 88), 0, 3.0),
        ((8, 16, 88, 96), 1, 2.0),
        ((100, 100, 120, 120), 0, -1.2),  # a score of 0.23
    )
    frame = np.zeros((SIDE, SIDE, 3), np.uint8)
    detections = FrameDetector(runner, 0.25, 0.5)(frame)
    assert detections[:, [0, 1, 5]].tolist() == [[16, 8, 0], [8, 16, 1]]
    assert len(FrameDetector(runner, 0.2, 0.9)(frame)) == 4


@pytest.mark.parametrize("size", [2, 8, 14])
def test_thousands_of_candidates_match_a_single_nms_pass(size):
    """The larger the boxes, the fewer of the best survive, and the more must be looked at."""
    rng = np.random.default_rng(0)
    sides = rng.uniform(0.45, 0.55, (1, 80, 80, 4)).astype("f4") * size
    logits = rng.permutation(np.linspace(-1, 3, 6400, dtype="f4")).reshape(1, 80, 80, 1)
    runner = ConstantRunner()
    runner.image, runner.maps = np.zeros((640, 640, 3), np.uint8), (sides, logits)
    centres = np.dstack(np.meshgrid(np.arange(80), np.arange(80))) + 0.5
    corners = np.dstack([centres - sides[0, ..., :2], centres + sides[0, ..., 2:]]).reshape(-1, 4)
    indices = nms(torch.tensor(corners).float(), torch.tensor(logits).flatten(), 0.35)[:1000]
    detections = FrameDetector(runner, 0.001, 0.35)(runner.image.copy())
    assert detections[:, :4] == pytest.approx((8 * corners[indices]).clip(0, 640), abs=0.01)


def test_boxes_are_clipped_to_the_frame():
    detections = FrameDetector(ConstantRunner(((-9, 10, 60, 80), 0, 1.0)), 0.25, 0.7)(
        np.zeros((64, 128), "u1")
    )
    assert detections[0, :4].tolist() == [0, 0, 60, 48]


def test_a_box_in_the_padding_is_dropped():
    detector = FrameDetector(ConstantRunner(((60, 4, 76, 20), 0, 1.0)), 0.25, 0.7)
    assert [len(detector(np.zeros((height, 128), "u1"))) for height in (128, 32)] == [1, 0]


def test_views_and_frames_with_alpha_give_the_same_boxes():
    detector = FrameDetector(RedFinder(), 0.25, 0.7)
    frame = make_frame(200, 300, (30, 40, 150, 120))
    expected = detector(frame)
    assert len(expected) == 1
    assert np.array_equal(detector(cv2.cvtColor(frame, cv2.COLOR_BGR2BGRA)), expected)
    assert np.array_equal(detector(frame[..., ::-1].copy()[..., ::-1]), expected)


@pytest.mark.parametrize(
    "frame", [None, np.zeros((9, 9, 3)), np.zeros((3, 9, 9), "u1"), np.zeros((0, 9, 3), "u1")]
)
def test_an_invalid_frame_is_refused(frame):
    with pytest.raises((TypeError, ValueError), match="the frame must be"):
        FrameDetector(ConstantRunner(), 0.25, 0.7)(frame)


def test_threads_that_share_a_detector_each_get_their_own_frames_boxes():
    class SlowRedFinder(RedFinder):
        def __call__(self):
            time.sleep(0.001)  # a runtime releases the GIL while it reads the input
            return super().__call__()

    frames = np.zeros((40, SIDE, SIDE, 3), np.uint8)
    for left, frame in enumerate(frames):
        frame[20:50, left : left + 30, 2] = 255
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(FrameDetector(SlowRedFinder(), 0.25, 0.7), frames))
    assert [round(detections[0, 0]) for detections in results] == list(range(40))
