Quince **and** {anchor} rhubarb.
