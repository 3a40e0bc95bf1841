"""Training batches. Each is a pure function of the seed and its number, so a run can resume."""

import math
from collections.abc import Sequence

import cv2
import numpy as np
import torch

from yoloslim.config import AugmentConfig
from yoloslim.data.dataset import Sample, compute_object_sides
from yoloslim.runtime.detect import PAD_VALUE, fit_size
from yoloslim.tasks.base import Crop
from yoloslim.tasks.batch import Batch, convert_to_input
from yoloslim.tasks.registry import get_task
from yoloslim.ultra.network import Network, Shape

OBJECT_CROP_FRACTION = 0.7
"""Crops placed over an object. The rest are placed uniformly, to cover the background."""
CONTEXT = 2
"""A crop is at least this many times as wide as the larger objects."""
MIN_CROP = 128
MIXUP_BETA = 32
"""Both parameters of the beta distribution of MixUp's weight, which is then near 0.5."""
MIN_SCALE = 0.2
"""The least zoom range, in and out, that `augment.scale=null` gives."""

Tile = tuple[int, int, int, int]
"""Left, top, width and height."""


class BatchBuilder:
    """Augmented training images at the network's input size.

    Where objects are small, an image is a grid of crops from different samples, which holds more
    objects and less empty background. Lone crops would be as dense, but attention and pooling see
    the whole input, so a network trained on them fails on full frames.
    """

    def __init__(
        self,
        samples: Sequence[Sample],
        network: Network,
        augment: AugmentConfig,
        seed: int,
        cache_mb: int,
        zooms: Sequence[float] = (),
    ) -> None:
        """`zooms` are those that the augmentation must include, unless `augment.scale` is set."""
        scale = MIN_SCALE if augment.scale is None else augment.scale
        limits = [1 - scale, 1 + scale, *(zooms if augment.scale is None else ())]
        self._zoom_range = min(limits), max(limits)
        self.samples = samples
        self.shape = network.shape
        self.grid = augment.grid or _choose_grid_size(samples, self.shape)
        self._multiple = network.multiple
        self._task = get_task(network)
        self._augment = augment
        self._flips = [
            default if configured is None else configured
            for configured, default in zip(
                (augment.fliplr, augment.flipud), network.flips, strict=True
            )
        ]
        self._seed = seed
        self._cache: dict[int, np.ndarray] = {}
        self._cache_size = cache_mb * 2**20 // (3 * math.prod(self.shape))

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_cache": {}}

    def split_cache(self, processes: int) -> None:
        """Divide the cache's memory limit between `processes`."""
        self._cache_size //= processes

    def build_batch(self, number: int, count: int, plain: bool = False) -> Batch:
        """Return `count` images: with `plain`, unaugmented apart from shifts and flips."""
        rng = np.random.default_rng([self._seed, number])
        tiles = _layout_grid(self.shape, 1 if plain else self.grid)
        return _build_batch(*self._compose([tiles] * count, self.shape, not plain, rng))

    def build_training_batch(self, number: int, count: int, plain: bool) -> Batch:
        """As `build_batch`, plus Mosaic, MixUp and a random size unless `plain` is set."""
        if plain:
            return self.build_batch(number, count, plain)
        augment, rng = self._augment, np.random.default_rng([self._seed, number])
        factor = rng.uniform(*augment.multi_scale)
        height, width = (
            self._multiple * max(1, round(side * factor / self._multiple)) for side in self.shape
        )
        mixed = np.flatnonzero(rng.random(count) < augment.mixup)
        layouts = [
            _layout_mosaic((height, width), rng)
            if draw < augment.mosaic
            else _layout_grid((height, width), self.grid)
            for draw in rng.random(count + len(mixed))
        ]
        images, targets = self._compose(layouts, (height, width), True, rng, factor)
        for extra, image in enumerate(mixed, count):
            fraction = rng.beta(MIXUP_BETA, MIXUP_BETA)
            images[image] = cv2.addWeighted(images[image], fraction, images[extra], 1 - fraction, 0)
            targets[targets[:, 0] == extra, 0] = image
        return _build_batch(images[:count], targets[targets[:, 0].argsort(kind="stable")])

    def _compose(
        self,
        layouts: Sequence[Sequence[Tile]],
        shape: Shape,
        is_augmented: bool,
        rng: np.random.Generator,
        factor: float = 1,
    ) -> tuple[np.ndarray, np.ndarray]:
        """An image for each layout, with a view of another sample in each of its tiles."""
        image_tiles = [(image, tile) for image, tiles in enumerate(layouts) for tile in tiles]
        indices = rng.choice(
            len(self.samples), len(image_tiles), len(image_tiles) > len(self.samples)
        )
        images = np.full((len(layouts), *shape, 3), PAD_VALUE, np.uint8)
        targets = []
        for (image, (x, y, w, h)), index in zip(image_tiles, indices.tolist(), strict=True):
            view, boxes = self._view(index, np.array([w, h]), is_augmented, rng, factor)
            images[image, y : y + h, x : x + w] = view
            boxes[:, 1:5] = (boxes[:, 1:5] * (w, h, w, h) + (x, y, 0, 0)) / (2 * shape[::-1])
            targets.append(np.insert(boxes, 0, image, axis=1))
        return images, np.concatenate(targets)

    def _view(
        self,
        index: int,
        side: np.ndarray,
        is_augmented: bool,
        rng: np.random.Generator,
        factor: float,
    ) -> tuple[np.ndarray, ...]:
        """A part of one sample, and its boxes: class, centre and size from 0 to 1, and whether
        each is an ignore region."""
        sample, image = self.samples[index], self._load_image(index)
        # Each change is made to half the views, so that many keep their pixels exactly.
        changes = rng.uniform(-1, 1, 2) * rng.integers(2, size=2) * is_augmented
        zoom_amplitude = abs(self._zoom_range[int(changes[0] > 0)] - 1)
        zoom, gain = 1 + changes * (zoom_amplitude, self._augment.brightness)
        zoom *= factor
        size = np.array(image.shape[1::-1])
        extent = np.maximum(np.round(size * zoom), 1).astype(int)
        corners = sample.truth[:, :4].reshape(-1, 2, 2) * extent / (sample.width, sample.height)
        origin = _choose_origin(extent, corners, side, rng)
        view = np.full((*side[::-1], 3), PAD_VALUE, np.uint8)
        (left, top), (right, bottom) = np.maximum(origin, 0), np.minimum(origin + side, extent)
        width, height = right - left, bottom - top
        if zoom == 1:
            part = image[top:bottom, left:right]
        else:  # as `cv2.resize` gives, but only the part that is in view
            x_scale, y_scale = size / extent
            transform = [
                [x_scale, 0, (left + 0.5) * x_scale - 0.5],
                [0, y_scale, (top + 0.5) * y_scale - 0.5],
            ]
            flags, edge = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, cv2.BORDER_REPLICATE
            part = cv2.warpAffine(image, np.array(transform), (width, height), None, flags, edge)
        x, y = np.maximum(-origin, 0)
        view[y : y + height, x : x + width] = cv2.convertScaleAbs(part, alpha=gain)

        flips = tuple(rng.random() < probability for probability in self._flips)
        for axis in np.flatnonzero(flips).tolist():
            view = cv2.flip(view, 1 - axis)
        return view, self._task.transform_labels(sample, Crop(extent, origin, side, flips))

    def _load_image(self, index: int) -> np.ndarray:
        if index in self._cache:
            return self._cache[index]
        image = self.samples[index].read()
        image = cv2.resize(image, fit_size(image.shape[:2], self.shape)[::-1])
        if len(self._cache) < self._cache_size:
            self._cache[index] = image
        return image


def _build_batch(images: np.ndarray, targets: np.ndarray) -> Batch:
    rows = torch.from_numpy(targets).float()
    boxes, is_ignored = rows[:, :-1], rows[:, -1] > 0
    return Batch(convert_to_input(images), boxes[~is_ignored], boxes[is_ignored])


def _layout_grid(shape: Shape, grid_size: int) -> list[Tile]:
    height, width = (side // grid_size for side in shape)
    return [(x * width, y * height, width, height) for y, x in np.ndindex(grid_size, grid_size)]


def _layout_mosaic(shape: Shape, rng: np.random.Generator) -> list[Tile]:
    """Four tiles that meet at a point in the middle half of the image."""
    height, width = shape
    y, x = (int(side * rng.uniform(0.25, 0.75)) for side in shape)
    columns, rows = ((0, x), (x, width - x)), ((0, y), (y, height - y))
    return [(left, top, w, h) for top, h in rows for left, w in columns]


def _choose_origin(
    extent: np.ndarray, corners: np.ndarray, side: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    """The view's top left corner in the image. It may overhang a little, to shift whole images."""
    low, high = np.minimum(extent - side, 0), np.maximum(extent - side, 0)
    if len(corners) and rng.random() < OBJECT_CROP_FRACTION:
        start, end = corners[rng.integers(len(corners))]
        origin = np.clip(end - side + rng.random(2) * (start - end + side), low, high)
    else:
        origin = rng.uniform(low, high)
    origin += rng.uniform(-8, 8, 2) * rng.integers(2)
    return np.clip(np.round(origin), 1 - side, extent - 1).astype(int)


def _choose_grid_size(samples: Sequence[Sample], shape: Shape) -> int:
    large = float(np.quantile(compute_object_sides(samples, shape), 0.95))
    return max(1, int(min(shape) / max(CONTEXT * large, MIN_CROP)))
