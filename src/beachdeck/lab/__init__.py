"""The playtest lab: simulation, statistics, reports and printing."""
