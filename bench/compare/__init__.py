"""Madi beside its peers and a bare relay, in one sitting."""
