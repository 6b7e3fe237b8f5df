"""Trains a small network with PyTorch on the engine's self-play, and lets it play through GTP, with no search.

    python network_player.py train network.pt
    python network_player.py play network.pt
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

import cathedral
from cathedral import Move, Position, rl

WIDTH = 32
PIECES = ["cathedral", *Position().supply("dark")]


class Network(nn.Module):
    """Scores each square for each kind of piece. An action's logit is the sum over the squares that it covers."""

    def __init__(self) -> None:
        super().__init__()
        layers = [nn.Conv2d(inputs, WIDTH, 3, padding=1) for inputs in (len(rl.PLANES), WIDTH, WIDTH, WIDTH)]
        self.body = nn.Sequential(*(nn.Sequential(layer, nn.BatchNorm2d(WIDTH), nn.ReLU()) for layer in layers))
        self.policy = nn.Conv2d(WIDTH, len(PIECES), 1)
        self.value = nn.Linear(WIDTH, 1)
        self.covered = torch.zeros(len(PIECES), 10, 10, rl.ACTION_COUNT)
        for move in map(Move.from_action, range(rl.ACTION_COUNT)):
            for square in move.squares:
                self.covered[PIECES.index(move.piece), 10 - int(square[1:]), ord(square[0]) - ord("a"), move.action] = 1

    def forward(self, observations: Tensor, masks: Tensor) -> tuple[Tensor, Tensor]:
        features = self.body(observations.float())
        logits = self.policy(features).flatten(1) @ self.covered.flatten(0, 2)
        return logits.masked_fill(~masks, -1e9), self.value(features.mean((2, 3))).tanh().squeeze(1)


def wins_against_random(network: Network, rounds: int = 1000) -> float:
    """The share of rounds won, with each colour and each first mover equally often. A draw is not a win."""
    env = rl.BatchEnv(rounds)
    side = np.arange(rounds) // 2 % 2
    playing, won = np.ones(rounds, bool), np.zeros(rounds, bool)
    step = env.reset()
    while playing.any():
        with torch.no_grad():
            logits, _ = network.eval()(torch.from_numpy(step.observations), torch.from_numpy(step.masks))
        step = env.step(np.where(step.movers == side, logits.argmax(1).numpy(), env.random_actions()))
        won |= playing & (step.rewards[np.arange(rounds), side] > 0)
        playing &= ~step.done
    return float(won.mean())


def train(path: Path, rounds: int, epochs: int, seed: int) -> None:
    print(f"Playing {rounds} rounds of self-play", flush=True)
    arrays = rl.self_play(rounds, playouts=32, seed=seed, threads=torch.get_num_threads())
    data = {name: torch.from_numpy(array) for name, array in arrays.items()}
    torch.manual_seed(seed)
    network = Network()
    print(f"Untrained, it wins {wins_against_random(network):.1%} against a random mover", flush=True)
    optimizer = torch.optim.AdamW(network.parameters(), lr=0.003)
    for epoch in range(1, epochs + 1):
        for rows in torch.randperm(len(data["values"])).split(128):
            logits, values = network.train()(data["observations"][rows], data["masks"][rows])
            loss = nn.functional.cross_entropy(logits, data["policies"][rows])
            loss += nn.functional.mse_loss(values, data["values"][rows])
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
        print(f"After epoch {epoch}, it wins {wins_against_random(network):.1%}", flush=True)
    torch.save({"encoding_version": rl.ENCODING_VERSION, "weights": network.state_dict()}, path)


def play(path: Path) -> None:
    saved = torch.load(path, weights_only=True)
    if saved["encoding_version"] != rl.ENCODING_VERSION:
        raise SystemExit(f"{path} was trained on another encoding; train it again")
    network = Network().eval().requires_grad_(False)
    network.load_state_dict(saved["weights"])
    torch.set_num_threads(1)

    def choose(position: Position) -> Move:
        observation, mask = torch.from_numpy(rl.observation(position)), torch.from_numpy(rl.action_mask(position))
        logits, _ = network(observation[None], mask[None])
        return Move.from_action(int(logits.argmax()))

    cathedral.run_bot(choose, name="Network")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("task", choices=["train", "play"])
    parser.add_argument("file", type=Path, help="the network")
    parser.add_argument("--rounds", type=int, default=500, help="of self-play (default: %(default)s)")
    parser.add_argument("--epochs", type=int, default=3, help="(default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="(default: %(default)s)")
    options = parser.parse_args()
    if options.task == "play" and options.file.is_file():
        play(options.file)
    elif options.task == "play":
        parser.error(f"there is no {options.file}; train it first")
    elif options.file.exists() or not options.file.parent.is_dir():
        parser.error(f"{options.file} must be a new file, in a folder that exists")
    else:
        train(options.file, options.rounds, options.epochs, options.seed)
