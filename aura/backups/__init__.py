"""Back up the home folder and the database as one zip, and restore them."""
