"""The games for research tools: `observer`, `pettingzoo` and `openspiel`. See docs/programs.md."""

from beachdeck.envs.observing import observer

__all__ = ["observer"]
