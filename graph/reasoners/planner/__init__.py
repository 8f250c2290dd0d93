"""The default reasoner: a very small tuned model plans, and the general model finds the words."""
