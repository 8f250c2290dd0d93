"""Live voice: playing replies as they are made, and taking turns hands-free."""
