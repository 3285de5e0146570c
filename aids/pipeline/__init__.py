"""The stages in order:

load → overlay → lint        `project.Project`
compose → typeset            `project.set_in_type`
impose                       `sheets.printing`
pdf, export, preflight       `home`, `shop`
write                        `writing`
"""
