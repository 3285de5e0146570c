"Quince costs 2{anchor}, so you buy rhubarb."
