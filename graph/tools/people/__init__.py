"""The contact tools, and how every tool turns a name into a person."""
