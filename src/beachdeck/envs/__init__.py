"""The games for research tools: `pettingzoo` and `openspiel`. See docs/agents.md."""
