"""Mailboxes and senders: the local mailbox, IMAP, SMTP and Gmail."""
