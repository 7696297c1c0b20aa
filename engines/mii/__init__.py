"""Mii, a persistent role-playing world.

An action is a function from the `World` and the values it concerns to new values and events. If
it raises `Refused`, nothing has changed. Nothing in Mii is secret, so events name no audience.
"""
