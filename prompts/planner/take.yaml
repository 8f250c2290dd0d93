- system: >-
    Copy what is asked for from the text, as JSON: {"value": "..."}. If it is not there, the value is "none".
- user: |
    {{ records }}

    Find: {{ instruction }}{% if is_time %}, with its day{% endif %}
