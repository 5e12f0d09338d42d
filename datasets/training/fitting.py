"""The training loop: seeded, resumable, and the same for every net."""
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from nets import fast_arithmetic, run

Batch = tuple[np.ndarray, np.ndarray]  # pictures and targets
ROUND = 500  # steps between checkpoints
SETTLED = 0.6  # of the steps; after them, batch normalisation keeps its statistics, which makes a step faster


@dataclass
class Course:
    batches: Callable[[np.random.Generator], Iterator[Batch]]
    losses: Callable[[Tensor, Tensor], dict[str, Tensor]]
    verdicts: Callable[[Tensor, Tensor], dict[str, Tensor]]  # for each figure, a yes or no for each case


def orthogonalised(matrix: Tensor) -> Tensor:
    """Newton-Schulz steps that bring all singular values near 1, with the coefficients of the Muon optimiser."""
    x = matrix / (matrix.norm() + 1e-7)
    with fast_arithmetic():
        for _ in range(4):
            square = x @ x.T
            x = torch.addmm(x, torch.addmm(square, square, square, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.float()


class Optimiser:
    """Muon for the inner convolutions, as it needs far fewer steps than Adam, and Adam for the rest."""

    def __init__(self, net: nn.Module) -> None:
        inner = {name: p for name, p in net.named_parameters() if "convolution" in name and p.shape[1] > 3}
        self.kernels = list(inner.values())
        self.momenta = [torch.zeros_like(kernel) for kernel in self.kernels]
        self.adam = torch.optim.AdamW([p for name, p in net.named_parameters() if name not in inner], fused=True)

    @torch.no_grad()
    def step(self, pace: float) -> None:
        self.adam.param_groups[0]["lr"] = 2.5e-3 * pace
        self.adam.step()
        for kernel, momentum in zip(self.kernels, self.momenta):
            assert kernel.grad is not None
            momentum.lerp_(kernel.grad, 0.07)
            update = orthogonalised(kernel.grad.lerp(momentum, 0.93).reshape(len(kernel), -1))
            kernel.mul_(1 - 1.5e-4 * pace).sub_(update.view(kernel.shape), alpha=0.008 * pace)


def fit(net: nn.Module, course: Course, steps: int, seed: int, checkpoint: Path) -> None:
    """Trains until `steps` are done, going on from the checkpoint if there is one."""
    net.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimiser, done = Optimiser(net), 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        net.load_state_dict(saved["net"])
        optimiser.adam.load_state_dict(saved["adam"])
        optimiser.momenta, done = saved["momenta"], saved["done"]
    while done < steps:
        started, sums, count = time.monotonic(), dict[str, float](), min(ROUND, steps - done)
        net.train(done < SETTLED * steps)
        batches = course.batches(np.random.default_rng([seed, done]))
        for step, (pictures, targets) in zip(range(done, done + count), batches):
            losses = course.losses(run(net, pictures), torch.from_numpy(targets))
            net.zero_grad()
            torch.stack(list(losses.values())).sum().backward()
            optimiser.step(min((step + 1) / 40, 1.005 - step / steps))
            sums = {name: sums.get(name, 0) + loss.item() for name, loss in losses.items()}
        done += count
        draft = checkpoint.with_suffix(".part")
        torch.save({"net": net.state_dict(), "adam": optimiser.adam.state_dict(), "momenta": optimiser.momenta,
                    "done": done}, draft)
        draft.replace(checkpoint)
        minutes = (time.monotonic() - started) / count * (steps - done) / 60
        print(f"{checkpoint.stem} {done}/{steps}, {minutes:.1f} min left:",
              *(f"{name} {total / count:.4f}" for name, total in sums.items()), flush=True)


@torch.no_grad()
def assess(net: nn.Module, course: Course, batches: int = 100) -> dict[str, str]:
    """The figures of a net on a course that it was not taught."""
    net.eval()
    verdicts = [course.verdicts(run(net, pictures), torch.from_numpy(targets))
                for pictures, targets in islice(course.batches(np.random.default_rng(0)), batches)]
    cases = {name: torch.cat([batch[name] for batch in verdicts]) for name in verdicts[0]}
    return {name: f"{100 * said.float().mean():.2f}% of {len(said)}" for name, said in cases.items()}
