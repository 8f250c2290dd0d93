- system: Copy only the few words that are asked for. If they are not there, say "none".
- user: |
    The fair is on June 2. Doors open at 9 am. We need tape and string.
    {% if is_time %}
    Find the day and hour: the time of the fair
    {% else %}
    Find: the things to take
    {% endif %}
- assistant: '{"value":"{{ "June 2 at 9 am" if is_time else "tape and string" }}"}'
- user: |
    {{ records }}
    Find{% if is_time %} the day and hour{% endif %}: {{ instruction }}
