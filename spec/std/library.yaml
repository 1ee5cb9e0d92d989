# yaml-language-server: $schema=../schema.json
mathspec: 1
library:
  # Few backends have both a manual and `std`, and a port of the manuals alone is whole.
  optional: true
  aliasing: true
