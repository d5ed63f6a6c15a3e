"""Argon2 at its lowest cost. A hash names its own cost, so any server verifies these quickly."""

from functools import partial

import argon2

CheapHasher = partial(argon2.PasswordHasher, time_cost=1, memory_cost=8, parallelism=1)
