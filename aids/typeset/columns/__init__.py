"""Slices to columns and sides, at the type size that suits them best. Nothing here knows a kind of block.

In the order of the work:

    stack      a story's layouts in order, with their gaps and indents; the same at every type size
    story      the columns at a type size, and a trial of the stack in them
    slices     each layout's room and slices, and the costs of the breaks between them
    galley     the stack at one size, as one long column of slices
    makeup     how much of a galley a side holds, and how its columns share that
    sides      where each side ends
    type_size  the number of sides and the type size
    overflows  why a story doesn't fit, and what would help
    placement  where each column and panel stands, and how far the gaps stretch
    spare_room what grows into the room that is left
    marks      a placed column, painted
"""
