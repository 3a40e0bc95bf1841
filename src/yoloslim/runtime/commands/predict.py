"""Detect in an image, a directory, a video or a camera, and save drawn boxes and JSON."""

from __future__ import annotations

import itertools
import json
import os
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, Iterator

import cv2
import numpy as np

from yoloslim.runtime.commands.drawing import draw_box
from yoloslim.runtime.commands.saving import find_unused_path
from yoloslim.runtime.detect import Detector
from yoloslim.runtime.errors import UserError, expand_user, format_list
from yoloslim.runtime.inputs.images import IMAGE_SUFFIXES, list_images, read_image

DEFAULT_FPS = 30
MIN_DECODED_FRACTION = 0.9
"""Of a video's stated length, which some containers only estimate."""


def predict(detector: Detector, source: str, out: Path | None, frames: int | None = None) -> str:
    """Stop after `frames` frames, or at Ctrl-C. Return the summary message."""
    out, path = out or find_unused_path("predictions"), expand_user(source)
    if out.exists() and any(out.iterdir()):
        raise UserError(f"{out} is not empty: name another directory with --out")
    problems: list[str] = []
    if not os.path.exists(path):  # noqa: PTH110, because a pipeline can be too long for a name
        results = _predict_video(detector, _open_video(_parse_camera(source)), out, None)
    elif path.resolve() in (out.resolve(), *out.resolve().parents):
        raise UserError(f"{out} is inside {path}: name a directory outside it with --out")
    elif path.is_dir() or path.suffix.lower() in IMAGE_SUFFIXES:
        root = path if path.is_dir() else path.parent
        results = _predict_images(detector, list_images(path), root, out, problems)
    else:
        results = _predict_video(detector, _open_video(str(path)), out, path)
    out.mkdir(parents=True, exist_ok=True)
    frame_count = box_count = 0
    with (out / "detections.json").open("w") as file, suppress(KeyboardInterrupt):
        try:  # written incrementally, because a camera stream is unbounded
            file.write("[")
            for result in itertools.islice(results, frames):
                file.write(",\n"[not frame_count :] + json.dumps(result))
                frame_count, box_count = frame_count + 1, box_count + len(result["boxes"])
        finally:
            results.close()
            file.write("\n]\n")
    summary = f"Frames: {frame_count}. Boxes: {box_count}. Saved in {out.absolute()}"
    if problems:
        raise UserError(format_list(f"{summary}\nSkipped images", problems))
    return summary


def _parse_camera(source: str) -> int | str:
    """A number, a URL or a GStreamer pipeline."""
    if not (source.isdigit() or "://" in source or " ! " in source):
        raise UserError(f"there is no image, directory or video {Path(source).absolute()}")
    return int(source) if source.isdigit() else source


def _predict_images(
    detector: Detector, images: list[Path], root: Path, out: Path, problems: list[str]
) -> Any:
    """An unreadable image is skipped, and its error is appended to `problems`."""
    for image in images:
        try:
            frame, name = read_image(image), image.relative_to(root)
        except (UserError, OSError) as error:
            problems.append(str(error))
            continue
        boxes = _detect_and_draw(detector, frame)
        is_common = name.suffix.lower() in (".jpg", ".jpeg", ".png")
        output_path = out / (name if is_common else f"{name}.png")
        output_path.parent.mkdir(parents=True, exist_ok=True)
        cv2.imencode(output_path.suffix, frame)[1].tofile(output_path)
        yield {"image": name.as_posix(), "boxes": boxes}


def _open_video(source: int | str) -> Any:
    capture = cv2.VideoCapture(source)
    if not capture.isOpened():
        raise UserError(f"{source} is not a video or a camera that OpenCV can open")
    return capture


def _predict_video(detector: Detector, capture: Any, out: Path, video: Path | None) -> Any:
    """`video` is None for a camera or a stream, which has no length."""
    with ExitStack() as stack:
        stack.callback(capture.release)
        for number, frame in enumerate(_read_frames(capture)):
            if number == 0:
                rate, size = capture.get(cv2.CAP_PROP_FPS), frame.shape[1::-1]
                file, codec = str(out / "boxes.mp4"), cv2.VideoWriter_fourcc(*"mp4v")
                writer = cv2.VideoWriter(file, codec, rate if 0 < rate < 1e3 else DEFAULT_FPS, size)
                stack.callback(writer.release)
                if not writer.isOpened():
                    raise UserError(f"OpenCV cannot write {file}")
            boxes = _detect_and_draw(detector, frame)
            writer.write(frame)
            decoded_ms = capture.get(cv2.CAP_PROP_POS_MSEC)
            yield {"frame": number, "boxes": boxes}
        stated_count = capture.get(cv2.CAP_PROP_FRAME_COUNT)
        # With a variable frame rate, the stated count is only the duration times a nominal rate.
        reached_count = max(number, decoded_ms * rate / 1000) + 1
        if video and reached_count < MIN_DECODED_FRACTION * stated_count:
            raise UserError(
                f"{video} is truncated or damaged: {number + 1} of its {stated_count:.0f} frames "
                f"could be decoded. Their results are saved in {out}"
            )


def _read_frames(capture: Any) -> Iterator[np.ndarray]:
    frame = capture.read()[1]
    if frame is None:
        raise UserError("the video or camera gives no frames")
    while frame is not None:
        yield frame
        frame = capture.read()[1]


def _detect_and_draw(detector: Detector, frame: np.ndarray) -> list[dict[str, Any]]:
    boxes = []
    for *corners, score, label in detector(frame).tolist():
        name = detector.classes[int(label)]
        draw_box(frame, corners, int(label), f"{name} {score:.2f}")
        xyxy = [round(value, 2) for value in corners]
        boxes.append({"class": int(label), "name": name, "score": round(score, 4), "xyxy": xyxy})
    return boxes
