Costs: "Quince 2 {anchor}"
Lasts: one rhubarb
