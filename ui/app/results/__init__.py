"""What a turn found, beneath its reply: events, mails, the forecast and sources."""
