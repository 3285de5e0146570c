# House rules for player-aids. Change them here, or in the browser with:  player-aids edit
format: 1
extends: $extends
