"""The playtest lab: simulation, statistics, reports and printing."""

PACE = 4.0  # seconds that a person takes over a move, unless the designer says otherwise
