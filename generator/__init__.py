"""Turns strategies into a website. This package never searches: it asks the store."""
