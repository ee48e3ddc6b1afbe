"""One module a command, each with `register(app)`. Heavy imports wait until the command runs."""
