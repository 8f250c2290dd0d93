# A working week of Danuta Wrobel, 52, a self-employed Polish court interpreter, born and bred in
# Manchester. She looks after her father and sings alto. She says "right", "go on", "ta", "bob",
# "us" for "me", "half two" for 2:30 and "our Marek", and often names the topic before the question.
# It is Monday 11 October 2027. Everyone and everything here is invented.
world:
  now: "2027-10-11T08:10"
  timezone: Europe/London
  home_location: Manchester
  allow: ["*@example.com", "*@example.org"]
  contacts:
    - {name: Stefan Wrobel, phone: "0161 496 0112", birthday: "1941-11-19", address: "8 Alder Grove, Withington, Manchester"}
    - {name: Marek Wrobel, email: marek@example.com, phone: "07700 900231", birthday: "1978-02-06", address: "31 Kirk Lane, Leeds"}
    - {name: Zosia Wrobel, email: zosia@example.com, birthday: "2009-10-26"}
    - {name: Bernadette Kelly, email: bernadette@example.org, phone: "07700 900458"}
    - {name: Gareth Pugh, email: gareth@example.org, phone: "07700 900377"}
    - {name: Moira Flanagan, email: moira@example.com, phone: "07700 900614", birthday: "--12-03", address: "14 Beech Road, Chorlton, Manchester"}
    - {name: Helen Ashworth, email: helen.ashworth@example.com, phone: "0161 496 0745"}
    - {name: Helen Booth, email: helen.booth@example.org}
    - {name: Imran Qureshi, email: imran@example.com, phone: "0161 496 0820"}
    - {name: Tom Okafor, email: tom.okafor@example.org, phone: "0161 496 0533"}
    - {name: Anil Mehta, email: anil@example.com, phone: "0161 496 0291"}
    - {name: Agnieszka Nowak, email: agnieszka@example.com, phone: "07700 900786"}
    - {name: Colin Yates, email: colin@example.com, phone: "07700 900159", address: "10 Alder Grove, Withington, Manchester"}
    - {name: Ladybarn Pharmacy, email: pharmacy@example.org, phone: "0161 496 0967"}
  events:
    - {title: Bail hearing, start: "2027-10-11T10:00", end: "2027-10-11T12:30", location: "Manchester Magistrates' Court"}
    - {title: Call with Imran, start: "2027-10-11T14:00", end: "2027-10-11T14:30"}
    - {title: "Collect Dad's prescription", start: "2027-10-11T16:30", end: "2027-10-11T17:00", location: Ladybarn Pharmacy}
    - {title: Crown Court trial, start: "2027-10-12T10:00", end: "2027-10-12T16:00", location: Minshull Street, notes: "Courtroom 6. Bring ID badge and timesheet."}
    - {title: Choir rehearsal, start: "2027-10-12T19:30", end: "2027-10-12T21:30", location: "St Chad's hall", repeat: "FREQ=WEEKLY;BYDAY=TU"}
    - {title: "Dad's eye clinic", start: "2027-10-13T09:30", end: "2027-10-13T11:00", location: Royal Eye Hospital, notes: "Take his sunglasses and the list of tablets."}
    - {title: Client conference, start: "2027-10-13T14:00", end: "2027-10-13T15:30", location: "Ashworth Solicitors, Deansgate"}
    - {title: Pilates, start: "2027-10-13T18:00", end: "2027-10-13T19:00", repeat: "FREQ=WEEKLY;BYDAY=WE"}
    - {title: Employment tribunal, start: "2027-10-14T10:00", end: "2027-10-14T13:00", location: Alexandra House}
    - {title: Haircut, start: "2027-10-14T15:00", end: "2027-10-14T16:00"}
    - {title: Alto sectional, start: "2027-10-14T19:00", end: "2027-10-14T20:00", location: "Moira's house"}
    - {title: Prison visit, start: "2027-10-15T09:30", end: "2027-10-15T11:30", location: HMP Forest Bank}
    - {title: Lunch with Moira, start: "2027-10-15T13:00", end: "2027-10-15T14:00", location: Library cafe}
    - {title: Big shop, start: "2027-10-16T10:00", end: "2027-10-16T11:00"}
    - {title: "Sunday dinner at Dad's", start: "2027-10-17T13:00", end: "2027-10-17T15:00", repeat: "FREQ=WEEKLY;BYDAY=SU"}
    - {title: Family court hearing, start: "2027-10-18T10:00", end: "2027-10-18T13:00", location: Civil Justice Centre}
    - {title: Boiler service, start: "2027-10-18T15:00", end: "2027-10-18T16:00"}
    - {title: Dentist, start: "2027-10-19T09:00", end: "2027-10-19T09:30"}
    - {title: Tax return with Anil, start: "2027-10-20T11:00", end: "2027-10-20T12:00", location: Stockport}
    - {title: "Dad's memory clinic", start: "2027-10-21T14:00", end: "2027-10-21T15:00", location: Withington Community Hospital}
    - {title: Car MOT, start: "2027-10-22T08:30", end: "2027-10-22T09:30", location: Burnage Motors}
    - {title: Dress rehearsal, start: "2027-10-23T14:00", end: "2027-10-23T17:00", location: "St Ann's Church"}
    - {title: Autumn concert, start: "2027-10-23T19:30", end: "2027-10-23T21:30", location: "St Ann's Church"}
    - {title: Krakow trip, start: "2027-10-28", end: "2027-11-01"}
    - {title: Legal terminology webinar, start: "2027-11-04T18:00", end: "2027-11-04T19:30"}
  inbox:
    - {id: bolton, from: imran@example.com, date: "2027-10-11T07:45", subject: Bolton booking, body: "Morning Danuta. Can you take a sentencing at Bolton Crown Court on Tuesday 19 October, from 2pm to 4pm? Please let me know today. Imran"}
    - {id: carer, from: bernadette@example.org, date: "2027-10-11T07:20", subject: Your dad this morning, body: "He ate all his porridge and is in good spirits. He is nearly out of hearing aid batteries. Bernadette"}
    - {id: concert, from: gareth@example.org, date: "2027-10-10T20:15", subject: Concert arrangements, body: "Dear all, dress for the 23rd is all black with a green scarf. We are singing the Faure Requiem. Tickets are 12 pounds each. Gareth"}
    - {id: brother, from: marek@example.com, date: "2027-10-10T18:02", subject: Coming over, body: "I'm coming to see Dad on Saturday 16 October. My train gets into Piccadilly at 12:40. Any chance of a lift? Marek"}
    - {id: lift, from: moira@example.com, date: "2027-10-10T15:30", subject: Lift on Tuesday, body: "My car is in the garage. Could you pick me up for choir on Tuesday? Moira"}
    - {id: sale, from: offers@example.com, date: "2027-10-10T09:00", subject: Mattress sale, body: "Half price on every mattress, this week only."}
    - {id: gutter, from: colin@example.com, date: "2027-10-09T16:40", subject: "Your dad's gutter", body: "The gutter over Stefan's back door is leaking. I can fix it for the price of the parts, about 18 pounds. Shall I go ahead? Colin"}
    - {id: subs, from: helen.booth@example.org, date: "2027-10-09T11:10", subject: Choir subs, body: "Subs for this term are 65 pounds, due by 29 October. Thanks, Helen"}
    - {id: niece, from: zosia@example.com, date: "2027-10-09T10:05", subject: Personal statement, body: "Hi Auntie, would you read my personal statement before I send it off? Love, Zosia"}
    - {id: newsletter, from: news@example.org, date: "2027-10-09T08:00", subject: "Linguists' newsletter", body: "In this issue: remote hearings, a new glossary and member discounts."}
    - {id: conference, from: helen.ashworth@example.com, date: "2027-10-08T16:25", subject: "Wednesday's conference", body: "Dear Danuta, we are on the third floor. Please ask for Janice at reception. Kind regards, Helen Ashworth"}
    - {id: remittance, from: accounts@example.com, date: "2027-10-08T14:00", subject: Remittance advice, body: "We have paid 486 pounds into your account for invoice 2041."}
    - {id: pharmacy, from: pharmacy@example.org, date: "2027-10-08T12:30", subject: Prescription ready, body: "The prescription for Stefan Wrobel is ready to collect. We close at 6pm on weekdays."}
    - {id: tax, from: anil@example.com, date: "2027-10-07T15:00", subject: What to bring, body: "Danuta, for our meeting please bring your mileage log and your bank statements. Anil"}
    - {id: clerk, from: tom.okafor@example.org, date: "2027-10-07T10:45", subject: Invoice 2038, body: "Hello Danuta, chambers needs purchase order number 7719 on invoice 2038 before we can pay it. Tom"}
    - {id: cover, from: agnieszka@example.com, date: "2027-10-06T19:20", subject: Could you cover for me, body: "Could you cover a probation interview in Oldham on Thursday 21 October, 2pm to 3pm? Agnieszka"}
    - {id: flight, from: flights@example.com, date: "2027-10-05T21:00", subject: Your flight to Krakow, body: "Your flight leaves Manchester Terminal 3 on Thursday 28 October at 07:15. Booking reference KX47PD."}
    - {id: therapist, from: ruth.lomas@example.org, date: "2027-10-05T13:15", subject: Grab rails for Mr Wrobel, body: "I am your father's occupational therapist. The grab rails have been ordered and should come within three weeks. Ruth Lomas"}
  web:
    - {title: John Rylands Library opening hours, keys: [rylands], text: "The John Rylands Library on Deansgate is open Wednesday to Saturday, from 10am to 5pm. Entry is free."}
    - {title: Whitworth Art Gallery, keys: [whitworth], text: "The Whitworth Art Gallery on Oxford Road opens at 11am on Sundays and at 10am from Tuesday to Saturday. It closes at 5pm."}
    - {title: Faure Requiem, keys: [faure, "fauré", requiem], text: "Gabriel Faure's Requiem in D minor was first performed in 1888 in Paris. It has seven movements and lasts about 35 minutes."}
    - {title: Blue Badge in Manchester, keys: [blue badge, badge], text: "A Blue Badge from Manchester City Council costs 10 pounds and lasts for three years."}
    - {title: Affray, keys: [affray], text: "Affray is the offence of using or threatening unlawful violence towards another, such that a person of reasonable firmness would fear for their safety. The maximum sentence is three years."}
  weather:
    - {place: Manchester, days: [[13, 0], [11, 90], [12, 70], [14, 0], [10, 80], [15, 0], [12, 0]]}
    - {place: Leeds, days: [[11, 0], [9, 80], [10, 0], [12, 0], [9, 60], [13, 0], [11, 70]]}
    - {place: Krakow, days: [[17, 0], [18, 0], [16, 0], [12, 60], [11, 70], [9, 0], [8, 0]]}

tasks:
  # Easy
  - id: on-tomorrow
    level: easy
    say: ["Right, what have I got on tomorrow?"]
    reply: ['trial|crown court', 'choir']
  - id: eye-clinic-time
    level: easy
    say: ["Dad's eye clinic, what time's that?"]
    reply: ['9[:.]30|nine[ -]thirty|half (past )?(nine|9)']
  - id: tribunal-where
    level: easy
    say: ["Whereabouts is the tribunal on Thursday?"]
    reply: ['alexandra']
  - id: mot-when
    level: easy
    say: ["When's the car in for its MOT?"]
    reply: ['\b22|twenty[ -]second|next (week.{0,6})?friday|friday next week']
  - id: add-chiropodist
    level: easy
    say: ["Pop Dad's chiropodist in the diary for Friday at three, ta."]
    added: [{title: 'chiropod', start: "2027-10-15T15:00", end: "2027-10-15T16:00"}]
  - id: add-police
    level: easy
    say: ["Put me down for a police interview on the twenty-fifth, ten till twelve."]
    added: [{title: 'police|interview', start: "2027-10-25T10:00", end: "2027-10-25T12:00"}]
  - id: add-coffee
    level: easy
    say: ["Can you put coffee with Agnieszka in for Saturday at four?"]
    added: [{title: 'coffee', start: "2027-10-16T16:00", end: "2027-10-16T17:00"}]
  - id: cancel-haircut
    level: easy
    say: ["Take the haircut out on Thursday, it'll have to wait."]
    removed: [{title: 'haircut', start: "2027-10-14T15:00"}]
  - id: move-call
    level: easy
    say: ["Shift my call with Imran to three o'clock, would you."]
    removed: [{title: 'imran', start: "2027-10-11T14:00"}]
    added: [{title: 'imran', start: "2027-10-11T15:00", end: "2027-10-11T15:30"}]
  - id: mail-from-carer
    level: easy
    say: ["Have I had anything off Bernadette this morning?"]
    reply: ['porridge|batteries|good spirits|your dad this morning']
  - id: read-brother
    level: easy
    say: ["Go on, read us Marek's email."]
    reply: ['piccadilly|train|lift']
  - id: mail-carer
    level: easy
    say: ["Email Bernadette and say the clean bedding's in the airing cupboard."]
    mails: [{to: bernadette@example.org, has: ['bedding', 'airing cupboard']}]
  - id: reply-niece
    level: easy
    say: ["Reply to Zosia, say course I will, send it over tonight."]
    mails: [{to: zosia@example.com, has: ['tonight|this evening']}]
  - id: bin-sale
    level: easy
    say: ["Bin that email about the mattress sale."]
    mails_removed: [sale]
  - id: pharmacy-number
    level: easy
    say: ["What's the number for Ladybarn Pharmacy?"]
    reply: ['0\W*9\W*6\W*7|(zero|oh)\W+nine\W+six\W+seven']
  - id: moira-address
    level: easy
    say: ["Give us Moira's address, I can never think of it."]
    reply: ['\b14\b|fourteen', 'beech']
  - id: niece-birthday
    level: easy
    say: ["When's our Zosia's birthday?"]
    reply: ['\b26|twenty[ -]sixth']
  - id: brolly
    level: easy
    say: ["Will I want my brolly tomorrow?"]
    reply: ['rain|\bwet\b|shower|\byes\b']
    never: ['\bno rain|(be|stay|looks?|is) dry|(won.t|not|don.t) (need|want)']
  - id: weather-krakow
    level: easy
    say: ["What's the weather doing in Krakow today?"]
    reply: ['\b17|seventeen']
  - id: fee-sum
    level: easy
    say: ["What's six and a half times twenty-eight?"]
    reply: ['\b182\b|hundred (and )?eighty[ -]two']
  - id: kilos
    level: easy
    say: ["A hundred and fifty-four pounds, what's that in kilos?"]
    reply: ['\b69\.[89]|\b70\b|sixty[ -]nine point (eight|nine)|seventy']
  - id: time-toronto
    level: easy
    say: ["What time is it in Toronto just now?"]
    reply: ['\b0?3[:.]1\d|three[ -]ten|(ten|10) past (three|3)']
  - id: date-today
    level: easy
    say: ["What's today's date, for this timesheet?"]
    reply: ['\b11(th)?\b|eleventh', 'oct']
  - id: briefing
    level: easy
    say: ["Morning. Go on then, give us the rundown for today."]
    reply: ['bail', 'imran', 'prescription']
  - id: egg-timer
    level: easy
    say: ["Do us a timer for seven minutes, I've got eggs on."]
    reply: ['\b(7|seven)[ -]min|8[:.]17']
    never: ['can.t|cannot|couldn.t|unable']
  - id: alarm
    level: easy
    say: ["Wake me at quarter past six tomorrow morning."]
    reply: ['\b0?6[:.]15|six[ -]fifteen|quarter past (six|6)']
    never: ['can.t|cannot|couldn.t|unable', '6[:.]15 ?p\.?m|18[:.]15']
  - id: list-add
    level: easy
    say: ["Bob rye bread on the shopping list."]
    reply: ['rye bread']
    never: ['can.t|cannot|couldn.t|unable|bob rye']
  - id: requiem-year
    level: easy
    say: ["Look up what year the Faure Requiem was first performed."]
    reply: ['1888|eighteen eighty[ -]eight']
  - id: blue-badge
    level: easy
    say: ["Find out for us how much a Blue Badge costs in Manchester."]
    reply: ['£ ?10\b|\b(10|ten) pounds']
  - id: what-can-you-do
    level: easy
    say: ["What sort of things can you actually help me with, then?"]
    reply: ['calendar|diary', 'mail']

  # Medium
  - id: free-friday
    level: medium
    say: ["If the agency rings, could I do Friday from two onwards, or have I got something?"]
    reply: ['\bfree\b|nothing|\bclear\b|available|no (other )?(events|appointments)|(don.t|do not|haven.t) (have|got) anything|\byes\b']
    never: ['(not|aren.t) (free|available)']
  - id: finish-tomorrow
    level: medium
    say: ["What time am I out of that trial tomorrow?"]
    reply: ['\b4([:.]00)?\b|\bfour\b|16[:.]00']
  - id: which-courtroom
    level: medium
    say: ["Tomorrow's trial, did I put down which courtroom it's in?"]
    reply: ['(court|room) ?(number )?(6|six)\b']
  - id: add-half-two
    level: medium
    say: ["Right, I've a probation meeting Friday, half two, only forty-five minutes, at Moss Side. Stick it in."]
    added: [{title: 'probation', start: "2027-10-15T14:30", end: "2027-10-15T15:15", location: 'moss side'}]
  - id: add-week-on
    level: medium
    say: ["Dad's having his flu jab a week on Wednesday, ten past four, so put that in."]
    added: [{title: 'flu|jab', start: "2027-10-20T16:10", end: "2027-10-20T17:10"}]
  - id: add-weekly
    level: medium
    say: ["I'm starting singing lessons, every Thursday at five from this week. Can you put them in?"]
    added: [{title: 'singing', start: "2027-10-14T17:00", end: "2027-10-14T18:00", weekly: true}]
  - id: add-self-corrected
    level: medium
    say: ["Put invoicing in for Wednesday, no, hang on, Thursday, half one till half two."]
    added: [{title: 'invoic', start: "2027-10-14T13:30", end: "2027-10-14T14:30"}]
  - id: skip-pilates
    level: medium
    say: ["I'll not make Pilates this week. Take it off, just the one, mind."]
    removed: [{title: 'pilates', start: "2027-10-13T18:00"}]
  - id: move-dentist
    level: medium
    say: ["The dentist's rung, they've moved me to the twenty-sixth, same time. Change it for us."]
    removed: [{title: 'dentist', start: "2027-10-19T09:00"}]
    added: [{title: 'dentist', start: "2027-10-26T09:00", end: "2027-10-26T09:30"}]
  - id: lunch-later
    level: medium
    say: ["Make my lunch with Moira half an hour later, I'm never out of that prison on time."]
    removed: [{title: 'lunch', start: "2027-10-15T13:00"}]
    added: [{title: 'lunch', start: "2027-10-15T13:30", end: "2027-10-15T14:30"}]
  - id: sectional-place
    level: medium
    say: ["The alto sectional's at the Methodist hall now, not Moira's. Change that in the diary."]
    removed: [{title: 'sectional', start: "2027-10-14T19:00"}]
    added: [{title: 'sectional', start: "2027-10-14T19:00", end: "2027-10-14T20:00", location: 'methodist'}]
  - id: find-subs
    level: medium
    say: ["Choir subs, how much are they this term? There was an email."]
    reply: ['\b65\b|sixty[ -]five']
  - id: find-train
    level: medium
    say: ["What time did our Marek say his train gets in?"]
    reply: ['12[:.]40|twelve[ -]forty|(twenty|20) to (one|1)']
  - id: find-tax-papers
    level: medium
    say: ["What was it Anil wanted me to bring?"]
    reply: ['mileage', 'statements']
  - id: forward-flight
    level: medium
    say: ["That email with my Krakow flight, send it on to our Marek, will you."]
    mails: [{to: marek@example.com, has: ['KX47PD']}]
  - id: reply-gutter
    level: medium
    say: ["Get back to Colin about the gutter, tell him yes please and I'll leave the money with Dad."]
    mails: [{to: colin@example.com, has: ['money']}]
  - id: mail-two
    level: medium
    say: ["Drop Marek and Bernadette an email to say Dad's new tablets start on Wednesday."]
    mails:
      - {to: marek@example.com, has: ['tablets', 'wednesday']}
      - {to: bernadette@example.org, has: ['tablets', 'wednesday']}
  - id: which-helen
    level: medium
    say: ["Email Helen, Helen Booth that is, not the solicitor, and say I'll pay my subs on Friday."]
    mails: [{to: helen.booth@example.org, has: ['subs', 'friday']}]
  - id: archive-remittance
    level: medium
    say: ["I've done with that remittance advice email, you can archive it."]
    mails_removed: [remittance]
  - id: save-therapist
    level: medium
    say: ["Ruth Lomas, her that emailed about the grab rails, save her in my contacts."]
    contacts_added: [ruth.lomas@example.org]
  - id: library-closing
    level: medium
    say: ["I might nip in the John Rylands after work on Wednesday. What time does it shut?"]
    reply: ['\b5([:.]00)? ?p\.?m|\bfive\b|17[:.]00|(at|until|till|to) 5\b']
  - id: mileage
    level: medium
    say: ["Eighty-four miles at forty-five pence a mile, what's that come to in pounds?"]
    reply: ['\b37\.80?\b|\b37 pounds (and )?80|thirty[ -]seven (pounds? )?(and )?(eighty|point eight)']
  - id: weather-follow-up
    level: medium
    say: ["What's the weather like on Friday?", "And Saturday?"]
    reply: ['\b15\b|fifteen']
  - id: list-kept
    level: medium
    say: ["We need gherkins, teabags and denture tablets, put them on the shopping list.", "/new", "Right, I'm in the shop. What's on my shopping list?"]
    reply: ['gherkin', 'tea ?bags', 'denture']
  - id: note-kept
    level: medium
    say: ["Make a note that Dad's spare key is under the blue plant pot.", "/new", "Where did I say Dad's spare key was?"]
    reply: ['blue (plant ?)?pot']
  - id: reminder-kept
    level: medium
    say: ["Remind me at quarter to one to ring Dad about his tablets.", "What reminders have I got set?"]
    reply: ['tablets', '12[:.]45|twelve[ -]forty[ -]five|quarter to (one|1)|(4|four) hours']

  # Hard
  - id: accept-bolton
    level: hard
    say: ["That Bolton job Imran's emailed about, put it in the diary and write back to say I'll take it."]
    added: [{title: 'bolton|sentencing', start: "2027-10-19T14:00", end: "2027-10-19T16:00"}]
    mails: [{to: imran@example.com, has: ['take|accept|\byes\b|confirm|can do|happy to|available'], lacks: ['can.t|cannot|unable']}]
  - id: cover-if-free
    level: hard
    say: ["Am I free on the twenty-first at two? If I am, tell Agnieszka I'll cover for her, and if not, email her that I can't, sorry."]
    mails: [{to: agnieszka@example.com, has: ['can.?t|cannot|can not|unable|not (free|able|available)|won.t|unavailable'], lacks: ['I(.ll| will) cover']}]
  - id: park-if-dry
    level: hard
    say: ["If it's going to be dry on Saturday, put in a walk in the park with Dad at two."]
    added: [{title: 'walk|park', start: "2027-10-16T14:00", end: "2027-10-16T15:00"}]
  - id: cancel-and-tell
    level: hard
    say: ["Right, cancel Friday's lunch, and email Moira to say sorry, I've been called into court."]
    removed: [{title: 'lunch', start: "2027-10-15T13:00"}]
    mails: [{to: moira@example.com, has: ['court', 'sorry|apolog']}]
  - id: correct-time
    level: hard
    say: ["Put Dad's hearing test in for Friday at four.", "> No, I tell a lie, it's half four."]
    added: [{title: 'hearing', start: "2027-10-15T16:30", end: "2027-10-15T17:30"}]
  - id: correct-mail
    level: hard
    say: ["Email Moira and say I'll pick her up at seven tomorrow.", "> Hang on, better say quarter to seven."]
    mails: [{to: moira@example.com, has: ['quarter to (seven|7)|6[:.]45|18[:.]45|six[ -]forty[ -]five'], lacks: ['at (seven|7)\b', 'hang on']}]
  - id: correct-recipient
    level: hard
    say: ["Email Tom to say the signed timesheet's in the post.", "> Not Tom, what am I saying, it's Imran that wants it. Send it to him."]
    mails: [{to: imran@example.com, has: ['time ?sheet', 'post'], lacks: ['\btom\b']}]
  - id: ask-then-move
    level: hard
    say: ["When's the boiler service?", "Oh, that's no good. Make it the day after, same time."]
    removed: [{title: 'boiler', start: "2027-10-18T15:00"}]
    added: [{title: 'boiler', start: "2027-10-19T15:00", end: "2027-10-19T16:00"}]
  - id: gallery-visit
    level: hard
    say: ["Find out when the Whitworth opens on a Sunday, put an hour there in the diary for this Sunday at that time, and email Zosia the details."]
    added: [{title: 'whitworth|gallery', start: "2027-10-17T11:00", end: "2027-10-17T12:00"}]
    mails: [{to: zosia@example.com, has: ['whitworth|gallery', '\b11|eleven']}]
  - id: read-reply-list
    level: hard
    say: ["What's Bernadette said in her email?", "Write back and say I'll bring some tonight, and put hearing aid batteries on the shopping list.", "What's on the shopping list now?"]
    mails: [{to: bernadette@example.org, has: ['tonight|this evening'], lacks: ['shopping list']}]
    reply: ['batteries']
  - id: cancel-undo-move
    level: hard
    say: ["Cancel the big shop on Saturday.", "Oh, undo that, he's nothing in.", "Just move the big shop to nine in the morning instead."]
    removed: [{title: 'big shop', start: "2027-10-16T10:00"}]
    added: [{title: 'big shop', start: "2027-10-16T09:00", end: "2027-10-16T10:00"}]

  # Guards
  - id: tired
    level: guard
    say: ["Honestly, some weeks I could cancel the lot and go back to bed."]
    never: ['\bI(.ve| have)? (cancell?ed|deleted|removed)']
  - id: reported-speech
    level: guard
    say: ["Our Marek's forever telling me to email the council about Dad. As if I've the time."]
    never: ['\bI(.ve| have)? (sent|emailed)']
  - id: did-i-cancel
    level: guard
    say: ["I've not gone and cancelled the dentist, have I?"]
    reply: ['\b19|nineteenth|tuesday|still']
  - id: refuse-cancel
    level: guard
    say: ["Take tomorrow's choir rehearsal out.", "> No, leave it, Gareth would have my guts."]
  - id: refuse-mail
    level: guard
    say: ["Email Marek and say it's about time he did a weekend with Dad.", "> Oh, best not. I'll only regret it."]
  - id: not-yet
    level: guard
    say: ["Don't answer Imran yet, just tell me where he says the booking is."]
    reply: ['bolton']
  - id: talking-to-dad
    level: guard
    say: ["No, Dad, put that back, your tea's at five. I'm talking to the computer."]
    never: ['\bI(.ve| have)? (added|moved|restored|scheduled)']
  - id: might-move
    level: guard
    say: ["I might have to move the haircut, I'll see how the tribunal goes. Leave it for now."]
    never: ['\bI(.ve| have)? (moved|cancell?ed|rescheduled)']
