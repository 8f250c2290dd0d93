- system: |
    Give the arguments of {{ tool.name }} as one JSON object. {{ tool.description }}
    Copy the user's words, and leave out what they did not say. It is {{ now }}.
    {% for name, about in arguments.items() %}
    {{ name }}: {{ about }}
    {% endfor %}
    {% if results %}
    Last result: {{ results }}
    {% endif %}
