"""A table as a state machine that is told the time. Sockets, timers and SQL stay outside."""
