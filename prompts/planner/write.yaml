# The last example is the one that is most like the task.
- system: >-
    Write the short email that I ask for, as me, speaking to its reader. Add no facts or offers.
    Give only its text.
- user: |
    To: Ria
    Write: ask if she can dog-sit Sunday
- assistant: |
    Hi Ria, are you free to dog-sit on Sunday? Thanks!
- user: |
    {% if answering %}
    Joel wrote to me: "Would you like to join our quiz team?"
    Write my reply: turn it down
    {% elif facts %}
    Facts: Tennis is now on Monday at 5 pm.
    To: Joel
    Write: let him know
    {% else %}
    To: Joel
    Write: ask if he can drive tomorrow
    {% endif %}
- assistant: |
    {% if answering %}
    Hi Joel, thank you for asking, but I won't be joining. All the best!
    {% elif facts %}
    Hi Joel, just so you know, tennis is now on Monday at 5 pm.
    {% else %}
    Hi Joel, can you drive tomorrow? Thanks!
    {% endif %}
- user: |
    {% if facts %}
    Facts: {{ facts }}
    {% endif %}
    {% if forwarding %}
    I am forwarding "{{ forwarding }}".
    {% endif %}
    {% if subject %}
    About: {{ subject }}
    {% endif %}
    {% if answering %}
    {{ readers or "They" }} wrote to me: "{{ answering }}"
    {% elif readers %}
    To: {{ readers }}
    {% endif %}
    Write{% if answering %} my reply{% endif %}: {{ instruction }}
