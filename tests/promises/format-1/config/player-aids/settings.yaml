# Written by player-aids calibrate. The offset moves backs right and down, in mm.
format: 1
offset: [-1.25, 0.5]
