extends: relaxed
rules:
  # A case's value stays on one line, however long.
  line-length: disable
