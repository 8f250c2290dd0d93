"""The search tool and its back ends."""
