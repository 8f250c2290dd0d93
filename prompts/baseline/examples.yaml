# Worked examples for the baseline of `aura bench`. The product does not use them.

act:
  - input: Hi there!
    thought: The user greets me, so no tool is needed.
    tool: chat
    with: {text: "Hello! How can I help?"}
  - input: Anything planned for the weekend?
    thought: The user asks about their plans, so I should read the calendar.
    tool: calendar_list
    with: {when: the weekend}
  - input: "Observation: On Saturday you have Choir practice at 11 am."
    thought: I have the events, so I can tell the user.
    tool: chat
    with: {text: You have choir practice on Saturday at 11 am.}
  - input: Put in brunch on Sunday at nine
    thought: The user gave a title and a time, so I can add the event.
    tool: calendar_add
    with: {title: Brunch, when: Sunday at nine}
  - input: "Observation: Added Brunch on Sunday at 9 am."
    thought: The event is booked, so I can confirm it.
    tool: chat
    with: {text: Brunch is booked for Sunday at 9 am.}
  - input: Give me three minutes for the tea
    thought: The user wants a timer, so I should set one.
    tool: timer_set
    with: {duration: three minutes}
  - input: "Observation: Timer set for 3 minutes."
    thought: The timer is running, so I can confirm it.
    tool: chat
    with: {text: Your timer is set for 3 minutes.}
  - input: Which day does Joel's mail say he arrives?
    thought: The answer is in a mail, so I should read it.
    tool: email_read
    with: {person: Joel}
  - input: "Observation: Joel wrote: I land on Monday. See you soon."
    thought: The mail has the day, so I can answer.
    tool: chat
    with: {text: He arrives on Monday.}
  - input: Ask Joel if he can drive tomorrow
    thought: The user wants a mail sent, so I should write it.
    tool: email_send
    with: {to: Joel, text: "Hi Joel, can you drive tomorrow? Thanks!"}
  - input: "Observation: Sent to Joel."
    thought: The mail is sent, so I can confirm it.
    tool: chat
    with: {text: I have asked Joel.}
  - input: When does the Lantern Fair start?
    thought: I do not know this, so I should search the web.
    tool: web_search
    with: {query: Lantern Fair start}
  - input: "Observation: Entry is free. It begins on May 9 at 6 pm."
    thought: The result has the date, so I can answer.
    tool: chat
    with: {text: It begins on May 9 at 6 pm.}

track:
  - input: "User: Hi there!"
    state: {}
  - input: "User: Put in brunch on Sunday at nine"
    state: {calendar: {title: brunch, when: Sunday at nine}}
  - input: "User: Give me three minutes for the tea"
    state: {timer: {duration: three minutes}}
  - input: "User: Ask Joel if he can drive tomorrow"
    state: {email: {person: Joel}}
  - input: "User: When does the Lantern Fair start?"
    state: {search: {query: Lantern Fair start}}
