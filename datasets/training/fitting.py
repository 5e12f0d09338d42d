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
CHECKPOINT_EVERY = 500  # steps
NORM_FROZEN_AT = 0.6  # of the steps; after them, batch normalisation keeps its statistics, which makes a step faster


@dataclass
class Task:
    batches: Callable[[np.random.Generator], Iterator[Batch]]
    losses: Callable[[Tensor, Tensor], dict[str, Tensor]]
    metrics: Callable[[Tensor, Tensor], dict[str, Tensor]]  # for each figure, a yes or no for each case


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
        inner = {name: p for name, p in net.named_parameters() if "convolution" in name and p.shape[1] >= 16}
        self.kernels = list(inner.values())
        self.momenta = [torch.zeros_like(kernel) for kernel in self.kernels]
        self.adam = torch.optim.AdamW([p for name, p in net.named_parameters() if name not in inner], fused=True)

    @torch.no_grad()
    def step(self, rate_scale: float) -> None:
        self.adam.param_groups[0]["lr"] = 2.5e-3 * rate_scale
        self.adam.step()
        for kernel, momentum in zip(self.kernels, self.momenta):
            assert kernel.grad is not None
            momentum.lerp_(kernel.grad, 0.07)
            update = orthogonalised(kernel.grad.lerp(momentum, 0.93).reshape(len(kernel), -1))
            kernel.mul_(1 - 1.5e-4 * rate_scale).sub_(update.view(kernel.shape), alpha=0.008 * rate_scale)


class Trainer:
    """A net on its way through `steps` steps. It goes on from the checkpoint if there is one."""

    def __init__(self, net: nn.Module, steps: int, seed: int, checkpoint: Path) -> None:
        self.net, self.steps, self.seed, self.checkpoint = net, steps, seed, checkpoint
        net.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.optimiser, self.done = Optimiser(net), 0
        if checkpoint.exists():
            saved = torch.load(checkpoint)
            net.load_state_dict(saved["net"])
            self.optimiser.adam.load_state_dict(saved["adam"])
            self.optimiser.momenta, self.done = saved["momenta"], saved["done"]

    def fit(self, task: Task, until: int) -> None:
        while self.done < until:
            started, sums, count = time.process_time(), dict[str, float](), min(CHECKPOINT_EVERY, until - self.done)
            self.net.train(self.done < NORM_FROZEN_AT * self.steps)
            batches = task.batches(np.random.default_rng([self.seed, self.done]))
            for step, (pictures, targets) in zip(range(self.done, self.done + count), batches):
                losses = task.losses(run(self.net, pictures), torch.from_numpy(targets))
                self.net.zero_grad()
                torch.stack(list(losses.values())).sum().backward()
                self.optimiser.step(min((step + 1) / 40, 1.005 - step / self.steps))
                sums = {name: sums.get(name, 0) + loss.item() for name, loss in losses.items()}
            self.done += count
            self.save()
            print(f"{self.checkpoint.stem} {self.done}/{self.steps}, {time.process_time() - started:.0f} core-seconds:",
                  *(f"{name} {total / count:.4f}" for name, total in sums.items()), flush=True)

    def save(self) -> None:
        draft = self.checkpoint.with_suffix(".part")
        torch.save({"net": self.net.state_dict(), "adam": self.optimiser.adam.state_dict(),
                    "momenta": self.optimiser.momenta, "done": self.done}, draft)
        draft.replace(self.checkpoint)


@torch.no_grad()
def evaluate(net: nn.Module, task: Task, batches: int = 100) -> dict[str, str]:
    """The figures of a net on data that it was not trained on."""
    net.eval()
    metrics = [task.metrics(run(net, pictures), torch.from_numpy(targets))
               for pictures, targets in islice(task.batches(np.random.default_rng(0)), batches)]
    cases = {name: torch.cat([batch[name] for batch in metrics]) for name in metrics[0]}
    return {name: f"{100 * said.float().mean():.2f}% of {len(said)}" for name, said in cases.items()}
