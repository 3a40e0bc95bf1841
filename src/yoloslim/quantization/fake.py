"""Modules that quantise as INT8 kernels do, and that export as ONNX Q/DQ nodes."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from yoloslim.ultra.blocks import fold_parameters, get_conv, is_conv_block


class QuantActivation(nn.Module):
    """Quantises to 256 levels between two bounds, or symmetrically if `signed`.

    Zero is always one of the levels.
    """

    def __init__(self, low: float, high: float, signed: bool = False) -> None:
        super().__init__()
        low, high = min(low, 0.0), max(high, 0.0)
        self.scale = max(high, -low, 1e-6) / 127 if signed else max(high - low, 1e-6) / 255
        self.zero_point = 0 if signed else round(-low / self.scale)
        self.steps = (-128, 127) if signed else (0, 255)

    def forward(self, x: Tensor) -> Tensor:
        return torch.fake_quantize_per_tensor_affine(x, self.scale, self.zero_point, *self.steps)


class QuantConv(nn.Module):
    """A layer with its BatchNorm folded in and its weights quantised, per output channel.

    It trains the layer's own parameters. BatchNorm's statistics stay as they are.
    """

    def __init__(self, layer: Any, bits: int) -> None:
        super().__init__()
        self.layer = layer
        self.limit = 2 ** (bits - 1) - 1
        self.integers: Tensor | None = None
        self.input_scale: float | None = None
        """With this, an export holds the bias as 32-bit integers."""

    def freeze(self) -> None:
        """Fix the weights as constants, so that an export holds them as 8-bit integers."""
        weight, bias = (tensor.detach() for tensor in fold_parameters(self.layer))
        self.scales, self.bias = self._compute_scales(weight), bias
        if self.input_scale:
            # A filter of near zeros would have so fine a scale that its bias overflowed.
            self.scales = self.scales.maximum(
                bias.abs().view(-1, 1, 1, 1) / self.input_scale / 2**30
            )
            self.bias_scales = self.scales.flatten() * self.input_scale
            self.bias = (bias / self.bias_scales).round().to(torch.int32)
        self.integers = (weight / self.scales).round().to(torch.int8)

    def forward(self, x: Tensor) -> Tensor:
        if self.integers is None:
            weight, bias = fold_parameters(self.layer)
            scales = self._compute_scales(weight.detach())
            weight = weight + ((weight / scales).round() * scales - weight).detach()
        else:
            weight, bias = _Dequantize.apply(self.integers, self.scales.flatten()), self.bias
            if self.input_scale:
                bias = _Dequantize.apply(bias, self.bias_scales)
        conv = get_conv(self.layer)
        x = functional.conv2d(
            x, weight, bias, conv.stride, conv.padding, conv.dilation, conv.groups
        )
        return self.layer.act(x) if is_conv_block(self.layer) else x

    def _compute_scales(self, weight: Tensor) -> Tensor:
        return weight.abs().amax((1, 2, 3), keepdim=True).clamp(min=1e-6) / self.limit


class _Dequantize(torch.autograd.Function):
    @staticmethod
    def forward(_context: Any, integers: Tensor, scales: Tensor) -> Tensor:
        return integers.float() * scales.view(-1, *[1] * (integers.ndim - 1))

    @staticmethod
    def symbolic(graph: Any, integers: Any, scales: Any) -> Any:
        zero_points = torch.zeros(scales.type().sizes(), dtype=integers.type().dtype())
        zeros = graph.op("Constant", value_t=zero_points)
        weight = graph.op("DequantizeLinear", integers, scales, zeros, axis_i=0)
        return weight.setType(integers.type().with_dtype(torch.float32))
