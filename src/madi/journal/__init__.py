"""A session's numbered, stored events. Everything that a client sees is read from here.

1. Commit, then send: a reader gets an event only once no crash can take it back.
2. A turn has one owner at a time, who numbers its events. A write by an earlier owner is refused.
3. An owner's writes are a prefix of what it meant to write: after one fails, none succeeds.
4. A state change commits together with the events that were emitted before it.
"""
