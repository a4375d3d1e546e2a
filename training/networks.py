"""The two networks, and the file in which the crate `ninefold-pictures` gets them."""

from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval


class Layer(nn.Module):
    """A convolution and a ReLU. Where the output has the input's shape, the input is added to it.

    A layer with `context` also sees each channel's mean and maximum over the whole picture. That is
    how a digit's colour can be told from the other digits' colour.
    """

    def __init__(
        self, inputs: int, outputs: int, stride: int = 1, dilation: int = 1, context: bool = False
    ) -> None:
        super().__init__()
        self.plan = [stride, dilation, int(context)]
        self.adds_input = inputs == outputs and stride == 1
        if context:
            self.convolution = nn.Conv2d(3 * inputs, outputs, 1, bias=False)
        else:
            self.convolution = nn.Conv2d(inputs, outputs, 3, stride, dilation, dilation, bias=False)
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, planes: Tensor) -> Tensor:
        seen = planes
        if self.plan[2]:
            pooled = planes.mean((2, 3), keepdim=True), planes.amax((2, 3), keepdim=True)
            seen = torch.cat([planes, *(it.expand_as(planes) for it in pooled)], 1)
        result: Tensor = self.norm(self.convolution(seen)).relu()
        return result + planes if self.adds_input else result


def finder() -> nn.Sequential:
    """For every eighth pixel: how central in a cell it is, and that cell's centre and size."""
    return nn.Sequential(
        Layer(3, 16, stride=2),
        Layer(16, 32, stride=2),
        Layer(32, 32),
        Layer(32, 64, stride=2),
        *(Layer(64, 64, dilation=it) for it in (1, 2, 4, 3, 1)),
        nn.Conv2d(64, 16, 1),
    )


def reader() -> nn.Sequential:
    """For each cell of a straightened grid: what it shows. `train.py` names the outputs."""
    return nn.Sequential(
        Layer(3, 32, stride=2),
        Layer(32, 48, stride=2),
        Layer(48, 48),
        Layer(48, 64, stride=2),
        Layer(64, 64),
        Layer(64, 64),
        Layer(64, 96, stride=2),
        Layer(96, 96),
        Layer(96, 160, stride=2),
        *(Layer(160, 160, context=True) for _ in range(3)),
        nn.Conv2d(160, 32, 1),
    )


def standardised(pictures: Tensor) -> Tensor:
    """Each picture of a batch, as planes with a mean of 0 and a spread near 1."""
    planes = pictures.permute(0, 3, 1, 2).float()
    spread, mean = torch.std_mean(planes, (1, 2, 3), keepdim=True)
    return (planes - mean) / (spread + 5)


def save(network: nn.Sequential, path: Path) -> None:
    """Each weight becomes one byte, with a scale for each output channel."""
    tensors = {}
    for index, layer in enumerate(network.eval()):
        if isinstance(layer, Layer):
            convolution, plan = fuse_conv_bn_eval(layer.convolution, layer.norm), layer.plan
        else:
            convolution, plan = layer, [1, 1, 0]
        weights = convolution.weight.detach().permute(2, 3, 1, 0)
        scales = weights.abs().amax((0, 1, 2)).clamp(min=1e-12) / 127
        tensors[f"{index}.weights"] = (weights / scales).round().to(torch.int8)
        tensors[f"{index}.scales"] = scales
        tensors[f"{index}.biases"] = convolution.bias
        tensors[f"{index}.plan"] = torch.tensor(plan, dtype=torch.uint8)
    save_file({name: it.detach().cpu().contiguous() for name, it in tensors.items()}, path)
