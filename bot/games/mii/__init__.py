"""Mii in chat."""
