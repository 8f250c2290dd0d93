# Requests that are not for a plug-in. One is chosen only if the request is more like its own
# examples or description than like any of these. The shopping list and notes are missing on purpose:
# whoever installs a plug-in for those wants it used.
requests:
  - What's on my calendar tomorrow?
  - What have I got on this week?
  - When is my next meeting?
  - Am I free on Thursday afternoon?
  - Add lunch with Sam on Friday at noon
  - Put the dentist in my calendar for Monday at three
  - Book a meeting with the team next week
  - I need an hour with the accountant
  - Move my appointment to four
  - Cancel dinner on Saturday
  - Remind me to call the bank at five
  - Add a trip with Dad on Sunday at eleven
  - What's on my to-do list?
  - Add the tax return to my to-do list
  - Accept the invitation
  - Read my latest email
  - Any new mail from Anna?
  - Send Tom an email saying I'm running late
  - Tell Maria that we need more time
  - Email Raj that the parcel has come
  - Mail Eva my agenda
  - Reply and say yes
  - Forward that to my sister
  - Archive those messages
  - What's Peter's phone number?
  - Add Lena to my contacts
  - What's the weather like tomorrow?
  - Will it rain today?
  - What time is it?
  - What's the date today?
  - Set a timer for ten minutes
  - Wake me up at seven
  - How much time is left?
  - What is fifteen percent of eighty?
  - Convert twenty dollars to euros
  - How much does a ticket cost?
  - Search the web for a recipe
  - How do I make pancakes?
  - Who won the game last night?
  - When does the shop close?
  - What is the capital of Peru?
  - Give me my briefing
  - Undo that
  - Say that again
  - What can you do?
  - Hello, how are you?
  - Good morning
  - Thanks, that's all
  - Goodbye
  - Never mind
  - Tell me a joke
  - I'm so tired today
  - I love this time of year
  - I hate shopping
  - I had a lovely lunch
  - I spent all day in meetings
  - What should I cook tonight?
  - We need to talk
  - That's expensive

# A plug-in's example, inside a request for something else.
quoting:
  - Email Sam that {}
  - Tell Anna {}
  - Remind me tomorrow that {}
