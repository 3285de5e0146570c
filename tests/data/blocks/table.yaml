columns: [Quince, Price]
rows: [["{anchor} rhubarb", 12]]
