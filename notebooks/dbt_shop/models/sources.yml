sources:
  - name: raw
    tables:
      - name: orders
        description: One row for each line of each export, as text.
