"""Multiply by the frozen weights in 8 bits, which AVX-512 does twice as fast as in 16."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn


def use_int8(layers: nn.Module, run_sample: Callable[[], object]) -> None:
    """Replace what LoRA has wrapped in `layers`. The sample shows how large each input gets."""
    wrappers = [each for each in layers.modules() if hasattr(each, "base_layer")]
    sizes: dict[nn.Module, Tensor] = {}

    def measure(layer: nn.Module, inputs: tuple[Tensor]) -> None:
        tokens = inputs[0].flatten(0, -2).float().abs()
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
        self.forth = _rounded(weight / self.damping)
        self.back = _rounded(weight.T.contiguous())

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


def _product(inputs: Tensor, weights: Tensor, weight_scales: Tensor) -> Tensor:
    rounded, scales = _rounded(inputs.flatten(0, -2))
    product = torch._int_mm(rounded, weights.T) * scales * weight_scales.T
    return product.bfloat16().unflatten(0, inputs.shape[:-1])


def _rounded(rows: Tensor) -> tuple[Tensor, Tensor]:
    """Each row in 8 bits, and its scale."""
    scales = rows.float().abs().amax(dim=1, keepdim=True).clamp(min=1e-20) / 127
    return (rows / scales).round().to(torch.int8), scales
