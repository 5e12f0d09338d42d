"""The three nets.

Each takes the logarithm of a frame's BGR levels, in which a change of light only adds a constant, and then that less
the logarithm of each reference picture.
"""
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional


class Unit(nn.Module):
    """A convolution, batch normalisation and ReLU."""

    def __init__(self, inputs: int, outputs: int, stride: int = 1, size: int = 3, padded: bool = True) -> None:
        super().__init__()
        self.convolution = nn.Conv2d(inputs, outputs, size, stride, size // 2 if padded else 0, bias=False)
        self.norm = nn.BatchNorm2d(outputs, momentum=0.03)

    def forward(self, x: Tensor) -> Tensor:
        norm, convolution = self.norm, self.convolution
        if norm.training:
            return torch.relu_(norm(convolution(x)))
        # Fixed statistics can go into the kernel, which is far smaller than the picture.
        assert norm.running_var is not None and norm.running_mean is not None
        gain = norm.weight * (norm.running_var + norm.eps).rsqrt()
        return torch.relu_(functional.conv2d(x, convolution.weight * gain[:, None, None, None],
                                             norm.bias - gain * norm.running_mean, convolution.stride,
                                             convolution.padding))


class Residual(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.unit = Unit(channels, channels)

    def forward(self, x: Tensor) -> Tensor:
        return x + self.unit(x)


def doubled() -> nn.Module:
    return nn.Upsample(scale_factor=2)


class Finder(nn.Module):
    """Beside the bare table. For each 4 by 4 cell: the logit of a centre, its offset in cells, and ln(radius / 8)."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(Unit(6, 16, 2), Unit(16, 32, 2), Unit(32, 32))
        self.context = nn.Sequential(Unit(32, 32, 2), Residual(32), Residual(32), doubled())
        self.head = nn.Sequential(Unit(32, 16), nn.Conv2d(16, 4, 1))

    def forward(self, x: Tensor) -> Tensor:
        fine = self.fine(x)
        return self.head(fine + self.context(fine))


class Examiner(nn.Module):
    """Beside the bare and the settled table. For a patch 4 radii wide: offset (2) and ln radius, the logits of stone
    and colourless, tint (3), squash (2), and the logits of covered, arrived, moved and replaced."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(Unit(9, 48, 2), Unit(48, 64, 2), Residual(64), Unit(64, 96, 2), Residual(96),
                                    Unit(96, 96, padded=False), Unit(96, 128, padded=False), Unit(128, 128, size=1),
                                    nn.Conv2d(128, 14, 1))

    def forward(self, x: Tensor) -> Tensor:
        return self.layers(x)


class Segmenter(nn.Module):
    """Beside the settled table. For each 4 by 4 cell: the logits of cover in its four quarters, then of change."""

    def __init__(self) -> None:
        super().__init__()
        self.by_4 = nn.Sequential(Unit(6, 32, 2), Unit(32, 32, 2))
        self.by_8 = nn.Sequential(Unit(32, 32, 2), Residual(32))
        self.by_16 = nn.Sequential(Unit(32, 48, 2), Residual(48))
        self.by_32 = nn.Sequential(Unit(48, 64, 2), Residual(64), Residual(64), Unit(64, 48), doubled())
        self.up_to_8 = nn.Sequential(Unit(48, 32), doubled())
        self.up_to_4 = nn.Sequential(Unit(32, 32), doubled())
        self.head = nn.Sequential(Unit(32, 16), nn.Conv2d(16, 8, 1))

    def forward(self, x: Tensor) -> Tensor:
        by_4 = self.by_4(x)
        by_8 = self.by_8(by_4)
        by_16 = self.by_16(by_8)
        return self.head(by_4 + self.up_to_4(by_8 + self.up_to_8(by_16 + self.by_32(by_16))))


def fast_arithmetic() -> torch.autocast:
    """16 bits, where the processor is faster so."""
    return torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported())


def run(net: nn.Module, pictures: np.ndarray) -> Tensor:
    """Runs a net on a stack of 8-bit pictures, whose first three channels are the frame's."""
    levels = torch.from_numpy(pictures).float().add_(24).log_().sub_(4.8).mul_(2.2)
    flat = levels.view(-1, levels.shape[-1])
    mixing = torch.eye(3).repeat(flat.shape[1] // 3, flat.shape[1] // 3)
    mixing[3:] = -torch.eye(flat.shape[1])[3:]
    levels = (flat @ mixing).view(levels.shape).permute(0, 3, 1, 2)
    with fast_arithmetic():
        return net(levels).float()
