"""The short set-up that a first visit is offered."""
