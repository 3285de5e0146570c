"**Quince** never counts as {anchor} rhubarb."
