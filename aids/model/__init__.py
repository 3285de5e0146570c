"""The values that pass between the stages.

Blocks are frozen dataclasses, since they share a base class. The rest are named tuples, which are several times
quicker to define: start-up is most of a small build.
"""
