"""Draw boxes on a frame."""

from __future__ import annotations

from typing import Sequence

import cv2
import numpy as np

COLOURS = [(60, 60, 230), (60, 170, 40), (230, 130, 0), (0, 140, 255), (190, 60, 170)]


def draw_box(frame: np.ndarray, corners: Sequence[float], label: int, text: str) -> None:
    colour, thickness = COLOURS[label % len(COLOURS)], max(1, round(max(frame.shape) / 640))
    x1, y1, x2, y2 = map(round, corners)
    cv2.rectangle(frame, (x1, y1), (x2, y2), colour, thickness)
    text_origin = (x1, max(y1 - 3 * thickness, 12 * thickness))
    cv2.putText(
        frame, text, text_origin, cv2.FONT_HERSHEY_SIMPLEX, 0.4 * thickness, colour, thickness
    )
