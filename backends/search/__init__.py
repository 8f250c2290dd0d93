"""Search: services on the web, and the user's own documents."""
