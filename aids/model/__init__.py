"""The values that pass between the stages.

Blocks are frozen dataclasses, since they share a base class. The rest are named tuples, which are several times
quicker to define: start-up is most of a small build.
"""

# No file here postpones its annotations, since a named tuple compiles each one that is a string. That saves 2 % of the
# instructions in a cold build of one sheet.
