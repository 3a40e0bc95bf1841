"""The demo's data set: brushed metal plates with three kinds of defect."""

from pathlib import Path

import cv2
import numpy as np
import yaml

CLASSES = ("scratch", "pit", "rust")
SPLITS = {"train": 400, "val": 480, "test": 100}
SIDE = 160
CELL = SIDE // 3


def generate_demo(directory: Path) -> Path:
    """Write the data set in YOLO layout, the same every time, and return its YAML."""
    for seed, (split, count) in enumerate(SPLITS.items()):
        rng = np.random.default_rng(seed)
        images, labels = directory / "images" / split, directory / "labels" / split
        images.mkdir(parents=True)
        labels.mkdir(parents=True)
        for index in range(count):
            image, rows = _draw_plate(rng)
            cv2.imencode(".jpg", image)[1].tofile(images / f"{index:03}.jpg")
            (labels / f"{index:03}.txt").write_text("".join(rows))
    spec = {split: f"images/{split}" for split in SPLITS}
    source = directory / "data.yaml"
    source.write_text(yaml.safe_dump({**spec, "names": list(CLASSES)}))
    return source


def _draw_plate(rng: np.random.Generator) -> tuple[np.ndarray, list[str]]:
    grain = cv2.blur(rng.normal(0, 22, (SIDE, SIDE)), (15, 1))
    light = cv2.resize(rng.uniform(115, 165, (3, 3)), (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)
    plate = (grain + light)[..., None] + rng.uniform(-6, 6, 3)
    rows = []
    # One defect at most in each cell of a 3 x 3 grid, so that none hides another.
    for cell in rng.choice(9, rng.integers(0, 6), replace=False):
        label = int(rng.integers(len(CLASSES)))
        centre = (np.array(divmod(cell, 3)) + 0.5) * CELL + rng.uniform(-10, 10, 2)
        mask, colour = _draw_defect(CLASSES[label], centre, rng)
        alpha = cv2.GaussianBlur(mask / 255, (3, 3), 0)[..., None] * rng.uniform(0.6, 0.95)
        plate += alpha * (colour - plate)
        x, y, w, h = np.array(cv2.boundingRect(mask)) / SIDE
        rows.append(f"{label} {x + w / 2:.5f} {y + h / 2:.5f} {w:.5f} {h:.5f}\n")
    return np.clip(plate + rng.normal(0, 3, plate.shape), 0, 255).astype(np.uint8), rows


def _draw_defect(
    kind: str, centre: np.ndarray, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Return the defect's mask and its BGR colour."""
    mask = np.zeros((SIDE, SIDE), np.uint8)
    if kind == "scratch":
        half = rng.uniform(6, 14, 2) * rng.choice([-1, 1], 2)
        points = np.array([centre - half, centre + rng.uniform(-3, 3, 2), centre + half])
        cv2.polylines(mask, [points.astype(np.int32)], False, 255, 2)
        return mask, np.array([245, 245, 245])
    if kind == "pit":
        axes = rng.integers(5, 10, 2).tolist()
        cv2.ellipse(mask, centre.astype(int).tolist(), axes, 0, 0, 360, 255, cv2.FILLED)
        return mask, np.array([35, 35, 35])
    angles = np.linspace(0, 2 * np.pi, 9, endpoint=False)
    outline = np.stack([np.cos(angles), np.sin(angles)], 1) * rng.uniform(7, 15, (9, 1))
    cv2.fillPoly(mask, [(centre + outline).astype(np.int32)], 255)
    return mask, np.array([40, 85, 170])
