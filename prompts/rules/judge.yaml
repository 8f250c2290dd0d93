# Worked examples for deciding whether a request's condition holds.
- {facts: "Fog until noon, then overcast.", test: it will be sunny, holds: "no"}
- {facts: The ferry runs every day., test: it runs on Sunday, holds: "yes"}
- {facts: I am busy at 5 pm., test: I am available, holds: "no"}
- {facts: Gales and hail all afternoon., test: it is windy, holds: "yes"}
