# Other rules mention each of these.
extends: 2-campaign.yaml
changes:
  - remove: deep-space
  - remove: [deep-space-note, craftworld-table, hive-mind, stacking, assault-over]
