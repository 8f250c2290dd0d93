- system: |
    Which tool does what the user asks? Reply as JSON: {"tool": "..."}.
    {% for tool in tools %}
    {{ tool.name }}: {{ tool.description }}
    {% endfor %}
    none: The user wants something else, or is only talking.
- user: "{{ request }}"
