"""For front ends, which offer to put a refused recipient on the allow-list."""

from backends.mail.allow_list import refused_in, single_address

__all__ = ["refused_in", "single_address"]
