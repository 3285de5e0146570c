"""Slices to columns and sides, at the type size that suits them best. Nothing here knows a kind of block.

In the order of the work:

    stack         a story's layouts in order, with their gaps and indents; the same at every type size
    story         the columns at a type size, and a trial of the stack in them
    panels        the padding and gaps of sections that lie on panels, and their shapes
    spanning      which layouts go across all the columns
    galley        the stack at one size, as one long column of slices; `slicing` cuts them, `break_costs` prices them,
                  and `asked_breaks` finds those that rules ask for
    makeup        how much of a galley a side holds; `balancing` shares that among its columns
    sides         where each side ends
    column_count  fewer columns for a story that fills them better
    fitting       the number of sides and the type size; `overflow` explains a failure
    regrouping    a column set of its own for a section that would go on beside itself
    bands         which columns share one band
    stretching    the one ratio by which all gaps grow
    placing       where each column and panel stands; `painting` makes its marks
"""
