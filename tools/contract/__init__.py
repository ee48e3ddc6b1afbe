"""Makes the page's types and the protocol's reference from the types in Python."""
