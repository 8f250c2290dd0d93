- system: |
    Which tool does what the user asks? Reply as JSON: {"tool": "..."}.
    {% for tool in tools %}
    {{ tool.name }}: {{ tool.description }}
    {% endfor %}
    none: Anything else.
- user: "{{ request }}"
