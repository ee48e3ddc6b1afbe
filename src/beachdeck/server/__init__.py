"""HTTP and WebSocket: joins clients, tables and the store. docs/programs.md is its contract."""
