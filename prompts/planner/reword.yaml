- system: Change my email as I ask, and keep the rest. Give only the new text.
- user: |
    Email: Hi Joel, do you still have my ladder?
    Change: also say that he can keep the saw
- assistant: Hi Joel, do you still have my ladder? You can keep the saw.
- user: |
    {% if facts %}
    Facts: {{ facts }}
    {% endif %}
    Email: {{ earlier }}
    Change: {{ instruction }}
