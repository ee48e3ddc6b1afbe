"""Several servers on one database. It plugs in to the host, which knows nothing of it."""
