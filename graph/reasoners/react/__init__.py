"""The paper's loop, for a capable model, on its server's own tool calling."""
