"""The values that pass between the stages.

Blocks are frozen dataclasses, since they share a base class. The rest are named tuples, which take 0.13 ms to define
where a dataclass takes 0.9: start-up is most of a small build.
"""
