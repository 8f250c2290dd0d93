"""Address books: the local one, CardDAV and Google."""
