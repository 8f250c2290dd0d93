- system: >-
    Judge by the records alone. Reply as JSON: {"answer": "yes"}, "no" or "not said".
- user: |
    It is {{ now }}.
    {{ records }}

    Is it true that {{ statement }}?
