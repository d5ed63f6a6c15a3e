"""What a node needs when others share its PostgreSQL database. A server on SQLite never imports this."""
