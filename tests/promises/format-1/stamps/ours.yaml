extends: orchard.yaml
changes:
  - {append: store, text: Sing as you do.}
  - {replace: pear, text: Very juicy.}
