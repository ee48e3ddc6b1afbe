"""HTTP and WebSocket: joins clients, tables and the store. docs/protocol.md is its contract."""
