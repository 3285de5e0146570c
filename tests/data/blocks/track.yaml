from: 1
to: 4
box: 12mm
labels: {1: Quince, 4: rhubarb}
colors: {4: pink}
