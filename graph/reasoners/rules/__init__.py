"""The default model's reasoning: retrieved examples and rules, with tools of its own."""
