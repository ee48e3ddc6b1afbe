"""Trains an agent for Snorkelin' with masked PPO, and saves it as a bot class.

pip install ".[rl]" sb3-contrib
python examples/train_agent.py
"""

import argparse
import shutil
import time
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO

import beachdeck
from beachdeck.envs.pettingzoo import env

Step = tuple[np.ndarray, float, bool, bool, dict[str, Any]]


class AgainstRandom(gymnasium.Env):
    """One seat of a two-player round, as a single-agent environment. The seats take turns."""

    def __init__(self, seed: int) -> None:
        self.table = env("snorkelin", players=2, rounds=1)
        self.table.reset(seed=seed)
        self.rival = beachdeck.make_bot("random", self.table.setup, seed=seed)
        self.me, self.them = self.table.possible_agents
        self.action_space = self.table.action_space(self.me)
        self.observation_space = self.table.observation_space(self.me)["observation"]

    def reset(self, **unused: Any) -> tuple[np.ndarray, dict[str, Any]]:
        self.me, self.them = self.them, self.me
        self.table.reset()
        self.lead = 0.0
        return self._await_turn()[0], {}

    def step(self, action: int) -> Step:
        self.table.step(action)
        return self._await_turn()

    def action_masks(self) -> np.ndarray:
        return self.seen["action_mask"].astype(bool)

    def _await_turn(self) -> Step:
        table = self.table
        while table.agent_selection == self.them and not table.terminations[self.them]:
            table.step(table.moves.index(self.rival.choose(table.view(self.them))))
        self.seen = table.observe(self.me)
        # A win comes too seldom to learn from in minutes, so gaining on the rival pays a little.
        own, theirs = self.seen["observation"][table.fields["scores"]]
        gain, self.lead = own - theirs - self.lead, own - theirs
        result = table.rewards[self.me]
        scaled = np.arcsinh(self.seen["observation"])  # counts and scores, brought near 1
        return scaled, result + gain / 10, table.terminations[self.me], False, {}


def save(agent: MaskablePPO, module: Path) -> None:
    """Writes the class `Agent` to `module`, and its weights beside it."""
    policy = agent.policy
    layers = [*policy.mlp_extractor.policy_net.parameters(), *policy.action_net.parameters()]
    np.savez(module.with_suffix(".npz"), *(layer.detach().numpy() for layer in layers))
    shutil.copyfile(Path(__file__).with_name("agent.py"), module)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=100_000, help="moves to train on")
    parser.add_argument("--out", type=Path, default="my_agent.py", help="the module to write")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.out.suffix != ".py" or not args.out.parent.is_dir():
        parser.error("--out must be a .py file in a folder that exists.")
    if args.out.exists() or args.out.with_suffix(".npz").exists():
        parser.error(f"{args.out} or its weights would be lost. Choose another with --out.")
    torch.set_num_threads(1)
    agent = MaskablePPO(
        "MlpPolicy",
        AgainstRandom(args.seed),
        learning_rate=1e-3,
        batch_size=256,
        gamma=0.95,
        seed=args.seed,
    )
    agent.learn(args.steps)
    print(f"Trained on {agent.num_timesteps:,} moves in {time.process_time():.0f} CPU seconds.")
    save(agent, args.out)
    bot = f"{args.out.stem}:Agent"
    print(f"Saved as {args.out}. From its folder, rank it or seat it:")
    print(f"  beachdeck simulate snorkelin --option rounds=1 --rotate --bots {bot},random")
    print(f"  beachdeck join LINK --bot {bot}")


if __name__ == "__main__":
    main()
