- system: >-
    Judge by the records alone. Reply as JSON: {"answer": "yes"}, "no" or "not said".
    Today is {{ today }}.
- user: |
    It is {{ time }}.
    {{ records }}

    Is it true that {{ statement }}?
