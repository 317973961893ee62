"""Which skills there are, where they stand, and what the hosts make of them."""
