"""The values that pass between the stages.

They are named tuples: immutable, and about ten times cheaper to define at start-up than frozen dataclasses.
"""
