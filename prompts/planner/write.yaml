- system: >-
    Write the short email that I ask for, as me, speaking to its reader. Add no facts.
    Give only its text.
- user: |
    To: Joel
    Write: ask if he still has my ladder
- assistant: Hi Joel, do you still have my ladder? Thanks!
- user: |
    {% if facts %}
    Facts: {{ facts }}
    {% endif %}
    {% if answering %}
    {{ readers }} wrote to me: "{{ answering }}"
    {% endif %}
    {% if forwarding %}
    I am forwarding "{{ forwarding }}".
    {% endif %}
    {% if readers %}
    To: {{ readers }}
    {% endif %}
    {% if subject %}
    About: {{ subject }}
    {% endif %}
    Write{% if answering %} my reply{% endif %}: {{ instruction }}
