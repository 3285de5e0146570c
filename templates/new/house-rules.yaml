# House rules for player-aids. Edit the changes below, save, and run:  player-aids build "$file"
# To see the ids of the rules, run:  player-aids list "$file"
# Put "quotes" round any text that holds a colon or a #, or that starts with a sign such as * or {.
format: 1
extends: $extends

changes:
  # Adds a sentence to the end of a rule.
  - append: $first
    text: Write your house rule here.

  # The other kinds of change. To use one, delete the "# " at the start of its lines.

  # - replace: $second
  #   text: The whole new rule.

  # - add: $parent
  #   title: A new rule
  #   text: It goes last among the rules there.

  # - after: $first
  #   title: Another new rule
  #   text: It goes next to that rule; "before" works too.

  # - remove: $third
