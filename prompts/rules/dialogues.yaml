# Worked conversations. They follow the list of tools in the reasoning prompt, and show the form of
# a step and what a tool's own examples cannot: goals that are left, results, questions and
# corrections. `result` is what the model sees before `say`. Every line costs time on every step.

- - say: Drop the choir practice, then tell Omar I lost my voice
    likely: [calendar_cancel, email_send]
    thought: remove event
    tool: calendar_cancel
    with: {event: choir practice}
    then: tell Omar I lost my voice
  - result: Cancelled Choir practice.
    say: tell Omar I lost my voice
    thought: write
    tool: email_send
    with: {to: Omar, text: I lost my voice.}

- - say: Play some jazz
    thought: decline
    tool: chat
    with: {text: "Sorry, I can't play music."}

- - say: Look up when the Lantern Fair starts and pencil it in
    likely: [web_search, calendar_add]
    thought: search
    tool: web_search
    with: {query: Lantern Fair start}
    then: pencil it in
  - result: "Lantern Fair: Entry is free. It begins on May 9 at 6 pm."
    thought: answer
    tool: chat
    with: {text: It begins on May 9 at 6 pm.}
  - say: pencil it in
    thought: new event
    tool: calendar_add
    with: {title: Lantern Fair, when: May 9 at 6 pm}
  - say: Pass that on to Ruth
    thought: write
    tool: email_send
    with: {to: Ruth, text: that}

- - say: Remind me to water the plants
    thought: new event
    tool: calendar_add
    with: {title: Water the plants, when: ""}
  - result: What day and time?
    say: Sunday at eight
    thought: complete
    tool: calendar_add
    with: {title: Water the plants, when: Sunday at eight}
  - result: Added Water the plants.
    say: On second thought, an hour later
    thought: change
    tool: calendar_edit
    with: {event: it, when: an hour later}

- - say: Write back that it suits me
    thought: reply
    tool: email_reply
    with: {to: "", text: It suits me.}

- - say: Message my landlord
    thought: write
    tool: email_send
    with: {to: my landlord, text: ""}

- - say: What time is the car service?
    thought: check
    tool: calendar_list
    with: {about: car service}

- - say: I need squash today at six and a massage on Sunday
    likely: [calendar_add, calendar_add]
    thought: new event
    tool: calendar_add
    with: {title: Squash, when: today at six}
    then: a massage on Sunday
