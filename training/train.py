"""Draws pictures, trains one network on them, and writes its weights."""

import argparse
import multiprocessing
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import cv2
import torch
from torch import Tensor, nn
from torch.nn import functional

import networks
from samples import Sampler, draw_sample, finder_sample, reader_sample

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
BATCH = 128 if DEVICE == "cuda" else 20
# The reader's outputs for a cell.
DIGIT, ENTRY, RIGHT_BORDER, LOWER_BORDER, MARKED, TURN = slice(0, 11), 11, 12, 13, 14, slice(15, 19)

Losses = dict[str, Tensor]


def mean_where(values: Tensor, counts: Tensor) -> Tensor:
    return (values * counts).sum() / counts.sum().clamp(min=1)


def binary_loss(logits: Tensor, truth: Tensor, counts: Tensor) -> Tensor:
    losses = functional.binary_cross_entropy_with_logits(logits, truth.float(), reduction="none")
    return mean_where(losses, counts)


def answers(network: nn.Module, planes: Tensor) -> Tensor:
    with torch.autocast(DEVICE, torch.bfloat16):
        outputs: Tensor = network(planes.contiguous(memory_format=torch.channels_last))
    return outputs.float()


def finder_losses(network: nn.Module, views: Tensor, targets: Tensor) -> Losses:
    planes = networks.standardised(views)
    # A cell is a cell in any colours.
    planes = planes[:, torch.randperm(3)] * (1 if torch.rand(1) < 0.8 else -1)
    outputs = answers(network, planes)
    central = targets[:, 0] * targets[:, 4]
    return {
        "central": binary_loss(outputs[:, 0], targets[:, 0], targets[:, 4]),
        "way": mean_where((outputs[:, 1:3] - targets[:, 1:3]).abs().sum(1), central),
        "pitch": mean_where((outputs[:, 3] + 3.5 - targets[:, 3]).abs(), central) / 2,
    }


def reader_losses(network: nn.Module, views: Tensor, labels: Tensor) -> Losses:
    # Of a turned view the reader need only say how far it is turned.
    planes, share = networks.standardised(views), len(views) // 20
    turns = torch.zeros(len(views), 9, 9, dtype=torch.long, device=DEVICE)
    for turn in (1, 2, 3):
        some = slice(turn * share, (turn + 1) * share)
        planes[some], turns[some] = planes[some].rot90(turn, (2, 3)), turn
    outputs = answers(network, planes)[:, :, 1:, 1:]
    digits, is_entry, right, below, is_marked = labels.long().unbind(1)
    counts = (digits != 255) & (turns == 0)
    digit_losses = functional.cross_entropy(outputs[:, DIGIT], digits * counts, reduction="none")
    return {
        "digit": mean_where(digit_losses, counts) * 3,
        "entry": binary_loss(outputs[:, ENTRY], is_entry, counts & (digits > 0)) * 2,
        "right": binary_loss(outputs[:, RIGHT_BORDER], right, counts) / 4,
        "below": binary_loss(outputs[:, LOWER_BORDER], below, counts) / 4,
        "marked": binary_loss(outputs[:, MARKED], is_marked, counts),
        "turn": functional.cross_entropy(outputs[:, TURN], turns) / 5,
    }


def train(
    network: nn.Sequential,
    losses_of: Callable[[nn.Module, Tensor, Tensor], Losses],
    views: Tensor,
    truths: Tensor,
    steps: int,
    rate: float,
) -> None:
    """The first 2% of the samples are kept back, to show whether the rest are learnt by heart."""
    network.to(DEVICE, memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, steps, pct_start=0.1)
    kept_back, started = len(views) // 50, time.monotonic()
    for step in range(1, steps + 1):
        batch = torch.randint(kept_back, len(views), (BATCH,), device=DEVICE)
        losses = losses_of(network.train(), views[batch], truths[batch])
        torch.stack(list(losses.values())).sum().backward()
        nn.utils.clip_grad_norm_(network.parameters(), 2)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        if step % max(1, steps // 6) == 0:
            with torch.no_grad():
                unseen = losses_of(
                    network.eval(), views[:kept_back][:999], truths[:kept_back][:999]
                )
            report = (f"{it} {losses[it].item():.4f}/{unseen[it]:.4f}" for it in losses)
            print(f"step {step} at {time.monotonic() - started:.0f} s:", *report, flush=True)


def draw_samples(sampler: Sampler, count: int, seed: int) -> list[Tensor]:
    """All the views and all the truths, on the device."""
    cv2.setNumThreads(0)
    stacks: list[Tensor] = []
    with multiprocessing.Pool() as pool:
        seeds = range(seed * 1_000_000, seed * 1_000_000 + count)
        for index, sample in enumerate(pool.imap(partial(draw_sample, sampler), seeds, 16)):
            parts = [torch.from_numpy(part) for part in sample]
            stacks = stacks or [it.new_empty((count, *it.shape), device=DEVICE) for it in parts]
            for stack, part in zip(stacks, parts, strict=True):
                stack[index] = part
    return stacks


def main() -> None:
    kinds = {
        "finder": (networks.finder, finder_sample, finder_losses),
        "reader": (networks.reader, reader_sample, reader_losses),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=kinds)
    parser.add_argument("folder", type=Path, help="for the weights; a later run goes on from them")
    parser.add_argument("--pages", type=int, required=True)
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--rate", type=float, default=4e-3, help="the highest learning rate")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    make, sampler, losses = kinds[arguments.network]
    views, truths = draw_samples(sampler, arguments.pages, arguments.seed)
    print(f"drew {arguments.pages} pages", flush=True)
    torch.manual_seed(arguments.seed)
    torch.backends.cudnn.benchmark = True
    network, checkpoint = make(), arguments.folder / f"{arguments.network}.pt"
    if checkpoint.exists():
        network.load_state_dict(torch.load(checkpoint, DEVICE))
    train(network, losses, views, truths, arguments.steps, arguments.rate)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    torch.save(network.state_dict(), checkpoint)
    networks.save(network, checkpoint.with_suffix(".safetensors"))


if __name__ == "__main__":
    main()
