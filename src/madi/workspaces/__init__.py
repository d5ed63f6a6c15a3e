"""Tenants: their settings, their people and their credentials."""
