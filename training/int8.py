"""Multiply by the frozen weights in 8 bits, which is at least twice as fast as in 32."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn

_LARGEST_INPUT = 127
_ZERO = 128  # oneDNN takes its inputs unsigned.
# AVX2 adds pairs of products in 16 bits, where weights of a full 8 bits would overflow.
_LARGEST_WEIGHT = 63

# Compiled code cannot hold oneDNN's packed weights, so it refers to them by their place here.
_packed: list[Tensor] = []


def use_int8(layers: nn.Module, run_sample: Callable[[], object]) -> None:
    """Replace what LoRA has wrapped in `layers`. The sample shows how large each input gets."""
    wrappers = [each for each in layers.modules() if hasattr(each, "base_layer")]
    sizes: dict[nn.Module, Tensor] = {}

    def measure(layer: nn.Module, inputs: tuple[Tensor]) -> None:
        tokens = inputs[0].flatten(0, -2).abs()
        sizes[layer] = (tokens / tokens.amax(dim=1, keepdim=True)).square().mean(dim=0).sqrt()

    for wrapper in wrappers:
        wrapper.base_layer.register_forward_pre_hook(measure)
    with torch.no_grad():
        run_sample()
    for wrapper in wrappers:
        wrapper.base_layer = Int8Linear(wrapper.base_layer.weight, sizes[wrapper.base_layer])


class Int8Linear(nn.Module):
    def __init__(self, weight: Tensor, input_sizes: Tensor) -> None:
        super().__init__()
        # A few inputs are far larger than the rest, which would round to nothing beside them.
        # So the weights take over some of their size, as in SmoothQuant (Xiao and others, 2023).
        self.damping = input_sizes.clamp(min=1e-4).rsqrt()
        self.forth = _pack(weight / self.damping)
        self.back = _pack(weight.T.contiguous())

    def forward(self, inputs: Tensor) -> Tensor:
        return _Product.apply(inputs, self.damping, *self.forth, *self.back)


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: Tensor, damping: Tensor, *weights: Tensor) -> Tensor:
        context.save_for_backward(*weights[2:])
        return _product(inputs * damping, *weights[:2])

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
        return _product(gradient, *context.saved_tensors), None, None, None, None, None


def _pack(weight: Tensor) -> tuple[Tensor, Tensor]:
    """Its place in `_packed`, and the scale of each row."""
    rounded, scales = _rounded(weight, _LARGEST_WEIGHT)
    _packed.append(torch.ops.onednn.qlinear_prepack(rounded.to(torch.int8), None))
    return torch.tensor([len(_packed) - 1]), scales.flatten()


def _product(inputs: Tensor, place: Tensor, weight_scales: Tensor) -> Tensor:
    rounded, scales = _rounded(inputs.flatten(0, -2), _LARGEST_INPUT)
    product = _multiply((rounded + _ZERO).to(torch.uint8), place, weight_scales) * scales
    return product.unflatten(0, inputs.shape[:-1])


@torch.library.custom_op("aura::multiply", mutates_args=())
def _multiply(rows: Tensor, place: Tensor, weight_scales: Tensor) -> Tensor:
    weights, zeros = _packed[int(place)], torch.zeros_like(weight_scales, dtype=torch.long)
    return torch.ops.onednn.qlinear_pointwise(
        rows, 1.0, _ZERO, weights, weight_scales, zeros, None, 1.0, 0, torch.float32, "none", [], ""
    )


_multiply.register_fake(lambda rows, _, scales: scales.new_empty(len(rows), len(scales)))


def _rounded(rows: Tensor, largest: int) -> tuple[Tensor, Tensor]:
    """Each row in whole numbers, and its scale."""
    scales = rows.abs().amax(dim=1, keepdim=True).clamp(min=1e-20) / largest
    return (rows / scales).round(), scales
