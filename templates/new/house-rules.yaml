# House rules for player-aids. Edit the changes below, save, and run:  player-aids build "$file"
# To see the ids of the rules, run:  player-aids list "$file"
# Put "quotes" round any text that holds a colon or a #, or that starts with a sign such as * or {.
format: 1
extends: $extends

# To change some settings of an aid and keep the rest, delete the "# " at the start of these three lines.
# aids:
#   - edit: $aid
#     copies: 4

changes:
$changes
