# Model-written scenarios. docs/evaluation.md describes the format.
# An unscripted week: Jo Metcalfe manages Raikes Lane Vets in Skipton. She is married to Rob and
# has two teenagers, Freya (16, sitting GCSEs) and Callum (14). It is Monday morning.
# Timers, lists and notes are checked by what AURA says, usually when she asks again later.
world:
  now: "2027-05-10T08:05"
  timezone: Europe/London
  home_location: Skipton
  allow: ["*@example.com"]
  contacts:
    - {name: Rob Metcalfe, email: rob.metcalfe@example.com, phone: "07700 900112", birthday: "1977-11-03"}
    - {name: Freya Metcalfe, email: freya.metcalfe@example.com, phone: "07700 900245", birthday: "2011-01-19"}
    - {name: Callum Metcalfe, email: callum.metcalfe@example.com, phone: "07700 900246", birthday: "2012-09-27"}
    - {name: Mum, email: sheila.dobson@example.com, phone: "01632 960318", birthday: "1951-06-14", address: "4 Orchard Close, Settle"}
    - {name: Claire Dobson, email: claire.dobson@example.com, phone: "07700 900371", birthday: "1982-05-26", address: "27 Larkfield Road, Harrogate"}
    - {name: Alistair Boyd, email: alistair.boyd@example.com, phone: "07700 900420"}
    - {name: Meera Nair, email: meera.nair@example.com, phone: "07700 900463"}
    - {name: Siobhan Kelly, email: siobhan.kelly@example.com, phone: "07700 900517", birthday: "--08-09"}
    - {name: Becky Holt, email: becky.holt@example.com, phone: "07700 900584"}
    - {name: Tomasz Nowak, email: tomasz.nowak@example.com, phone: "07700 900639"}
    - {name: Graham Pickles, email: graham.pickles@example.com, phone: "01632 960752", address: "12 Sheep Street, Skipton"}
    - {name: Martin Shaw, email: martin.shaw@example.com, phone: "07700 900708"}
    - {name: Denise Farrar, email: denise.farrar@example.com, phone: "07700 900826"}
    - {name: Helen Ackroyd, email: helen.ackroyd@example.com, phone: "01632 960140"}
    - {name: Dave Sugden, email: dave.sugden@example.com, phone: "07700 900953"}
    - {name: Dave Whitaker, email: dave.whitaker@example.com, phone: "07700 900077"}
  events:
    - {title: Haircut, start: "2027-03-27T10:00", end: "2027-03-27T11:00", location: Studio Nine}
    - {title: Boiler service, start: "2027-04-21T09:00", end: "2027-04-21T10:00", location: Home}
    - {title: Fire alarm check, start: "2027-04-29T14:00", end: "2027-04-29T15:00", location: Surgery}
    - {title: "Partners' meeting", start: "2027-05-05T13:00", end: "2027-05-05T14:30", attendees: [alistair.boyd@example.com, meera.nair@example.com]}
    - {title: Optician, start: "2027-05-07T15:30", end: "2027-05-07T16:00"}
    - {title: Team huddle, start: "2027-04-12T08:30", end: "2027-04-12T08:50", location: Staff room, repeat: "FREQ=WEEKLY;BYDAY=MO"}
    - {title: Pilates, start: "2027-04-14T19:00", end: "2027-04-14T20:00", location: Church hall, repeat: "FREQ=WEEKLY;BYDAY=WE"}
    - {title: "Callum's cricket training", start: "2027-04-22T18:00", end: "2027-04-22T19:30", location: Sandylands, repeat: "FREQ=WEEKLY;BYDAY=TH"}
    - {title: Stock take, start: "2027-05-10T11:00", end: "2027-05-10T12:00", location: Dispensary}
    - {title: "Becky's appraisal", start: "2027-05-10T14:00", end: "2027-05-10T14:45", location: Office}
    - {title: "Freya's biology exam", start: "2027-05-11T09:00", end: "2027-05-11T10:45", location: School sports hall}
    - {title: Wholesaler review with Martin, start: "2027-05-11T11:30", end: "2027-05-11T12:15", location: Office}
    - {title: "Callum's orthodontist", start: "2027-05-11T16:15", end: "2027-05-11T16:45", location: "Cavendish House, Keighley"}
    - {title: Nurse interview, start: "2027-05-12T10:00", end: "2027-05-12T11:00", location: Office, notes: Candidate is Lucy Barraclough, attendees: [siobhan.kelly@example.com, meera.nair@example.com]}
    - {title: VAT meeting with Graham, start: "2027-05-12T14:00", end: "2027-05-12T15:30", location: "12 Sheep Street"}
    - {title: X-ray machine service, start: "2027-05-13T09:00", end: "2027-05-13T12:00", location: Surgery}
    - {title: Rota planning, start: "2027-05-13T13:00", end: "2027-05-13T14:00"}
    - {title: Car MOT, start: "2027-05-14T08:30", end: "2027-05-14T09:30", location: "Thornton's Garage"}
    - {title: Curry with Denise, start: "2027-05-14T19:30", end: "2027-05-14T22:00", location: The Saffron Room}
    - {title: Reception cover, start: "2027-05-15T09:00", end: "2027-05-15T12:00", location: Surgery}
    - {title: "Lunch at Mum's", start: "2027-05-16T13:00", end: "2027-05-16T15:00", location: Settle}
    - {title: "Parents' evening", start: "2027-05-18T17:30", end: "2027-05-18T19:00", location: School}
    - {title: Practice standards inspection, start: "2027-05-20T09:30", end: "2027-05-20T15:30", location: Surgery}
    - {title: Haircut, start: "2027-05-22T10:00", end: "2027-05-22T11:00", location: Studio Nine}
    - {title: Whitby holiday, start: "2027-05-31", end: "2027-06-05", location: Whitby}
  inbox:
    - {id: fridge, from: siobhan.kelly@example.com, date: "2027-05-10T07:42", subject: Vaccine fridge, body: "Morning Jo. The vaccine fridge was reading 11 degrees when I got in. I have moved everything to the lab fridge. Can I call the engineer out? Siobhan"}
    - {id: leave, from: becky.holt@example.com, date: "2027-05-10T07:10", subject: Holiday request, body: "Hi Jo, could I have Friday 25 June off please? It is my cousin's wedding. Thanks, Becky"}
    - {id: cricket, from: dave.whitaker@example.com, date: "2027-05-09T19:20", subject: Under 15s match, body: "Callum is picked for the match against Ilkley on Sunday 23 May. It starts at 10am at Sandylands. Match fee is 5 pounds. Please confirm he can play. Dave"}
    - {id: sunday, from: sheila.dobson@example.com, date: "2027-05-09T16:05", subject: Next Sunday, body: "Hello love. I am doing lamb next Sunday. Could you bring a pudding and my big casserole dish? Mum x"}
    - {id: party, from: claire.dobson@example.com, date: "2027-05-08T21:15", subject: Birthday barbecue, body: "Having a barbecue at ours on Saturday 29 May from 4pm. Are you all coming? Claire x"}
    - {id: sale, from: offers@example.com, date: "2027-05-08T09:00", subject: Garden furniture sale, body: "Up to 40 percent off garden furniture at Dales Living. Ends Sunday."}
    - {id: parcel, from: deliveries@example.com, date: "2027-05-08T08:12", subject: Your parcel has been delivered, body: "Your parcel was left in the porch at 8:10am."}
    - {id: locum, from: tomasz.nowak@example.com, date: "2027-05-07T17:48", subject: Locum dates for June, body: "Dear Jo, I can cover 7 to 11 June. My day rate is now 425 pounds. Let me know if you want me. Tomasz"}
    - {id: vat, from: graham.pickles@example.com, date: "2027-05-07T14:30", subject: Papers for Wednesday, body: "Jo, please bring the April bank statements and the petty cash book on Wednesday. Regards, Graham"}
    - {id: prices, from: martin.shaw@example.com, date: "2027-05-07T10:02", subject: Price changes from June, body: "Hi Jo, flea and worming products go up by 6 percent from 1 June. Orders placed by 28 May are at the old price. Martin"}
    - {id: trip, from: helen.ackroyd@example.com, date: "2027-05-06T15:40", subject: Year 9 geography trip, body: "Dear parents, the geography trip to Malham is on Thursday 10 June. It costs 18 pounds, payable by 21 May. Pupils need waterproofs and a packed lunch. Helen Ackroyd, Head of Year 9"}
    - {id: inspection, from: alistair.boyd@example.com, date: "2027-05-06T12:25", subject: Before the inspection, body: "Jo, the inspector will want the controlled drugs register and the radiation log. Can you have both ready? Alistair"}
    - {id: quote, from: dave.sugden@example.com, date: "2027-05-05T18:33", subject: Quote for kennel room sink, body: "Jo, the new sink and mixer tap in the kennel room comes to 640 pounds plus VAT. I could start next week. Dave Sugden Plumbing"}
    - {id: complaint, from: pauline.greenwood@example.com, date: "2027-05-05T11:09", subject: "Charged twice for Monty's dental", body: "Dear Mrs Metcalfe, I have been charged twice for Monty's dental, 285 pounds each time. Please look into it. Pauline Greenwood"}
    - {id: cottage, from: bookings@example.com, date: "2027-05-03T10:00", subject: Your Whitby cottage booking, body: "Gull Cottage, Whitby, is booked from 31 May to 4 June. Check-in is from 3pm. The key safe code is 4827. One dog is welcome."}
  web:
    - {title: Skipton Household Waste Recycling Centre, keys: [tip, recycling, waste], text: "Skipton Household Waste Recycling Centre, the local tip, is open from 8:30am to 5pm every day except Wednesday, when it is closed."}
    - {title: Skipton Leisure Pool, keys: [pool, swim, swimming, baths], text: "Skipton Leisure Pool opens at 6:30am on weekdays and at 8am on Saturdays and Sundays. It closes at 9pm. An adult swim costs 6 pounds."}
    - {title: Whitby Abbey, keys: [abbey], text: "Whitby Abbey is a ruined Benedictine abbey in North Yorkshire. It opens daily from 10am to 5pm. A family ticket costs 38 pounds. Dogs on leads are welcome."}
    - {title: GCSE results day 2027, keys: [gcse, gcses, results], text: "GCSE results day in England is Thursday 19 August 2027. Most schools hand out results from 8am."}
    - {title: Statutory holiday entitlement, keys: [statutory, entitlement], text: "In the UK, a worker on five days a week is entitled to 28 days of paid holiday a year, which is 5.6 weeks. Bank holidays may be included."}
    - {title: The Merchant of Venice, keys: [merchant, shylock, portia], text: "The Merchant of Venice is a play by William Shakespeare. The merchant of the title is Antonio, who borrows from the moneylender Shylock."}
  weather:
    - {place: Skipton, days: [[14, false], [12, true], [13, false], [11, true], [16, false], [19, false], [17, false]]}
    - {place: Harrogate, days: [[15, false], [13, true], [14, false], [12, true], [18, false], [21, false], [18, true]]}

tasks:
  # Monday
  - id: morning-brief
    level: easy
    say: ["Morning. Go on then, what's my day looking like?"]
    reply: ['huddle', 'stock.?take', 'appraisal']
  - id: fridge-read
    level: easy
    say: ["Has Siobhan sent me something this morning? What's she say?"]
    reply: ['fridge']
  - id: fridge-reply
    level: medium
    say: ["Reply to Siobhan and say yes, get the engineer out today please"]
    mails: [{to: siobhan.kelly@example.com, has: ['engineer']}]
  - id: weather-today
    level: easy
    say: ["What's it doing out today?"]
    reply: ['\b14(?!\d)|fourteen']
  - id: appraisal-move
    level: medium
    say: ["Can you push Becky's appraisal back to half three"]
    removed: [{title: appraisal, start: "2027-05-10T14:00"}]
    added: [{title: appraisal, start: "2027-05-10T15:30"}]
  - id: tea-timer
    level: easy
    say: ["Give us four minutes on the timer"]
    reply: ['\b(4|four)[ -]min']
  - id: shopping-add
    level: medium
    say: ["Pop milk, teabags and bin bags on the shopping list", "/new", "What's on the shopping list?"]
    reply: ['milk', 'tea.?bags', 'bin.?bags']
  - id: leave-approve
    level: medium
    say: ["What day was it Becky emailed about having off?", "Oh that's fine. Write back and tell her it's approved"]
    mails: [{to: becky.holt@example.com, has: ['approv']}]
  - id: leave-diary
    level: medium
    say: ["Put Becky off in the diary for the twenty-fifth of June, all day"]
    added: [{title: becky, start: "2027-06-25"}]
  - id: plumber-number
    level: easy
    say: ["Have I got a number for Dave Sugden?"]
    reply: ['9\W*0\W*0\W*9\W*5\W*3|nine\W+five\W+three']
  - id: quote-amount
    level: medium
    say: ["How much was that quote for the sink again?"]
    reply: ['640|six hundred (and )?forty|768']
  - id: vat-sum
    level: easy
    say: ["What's six hundred and forty plus twenty percent?"]
    reply: ['768|seven hundred (and )?sixty.eight']
  - id: quote-forward
    level: medium
    say: ["Send that sink quote on to Alistair, would you, and ask if he's happy to go ahead"]
    mails: [{to: alistair.boyd@example.com, has: ['640', 'happy|go.ahead|proceed']}]
  - id: late-home
    level: easy
    say: ["Email Rob and say I'll be late tonight, there's a lasagne in the freezer"]
    mails: [{to: rob.metcalfe@example.com, has: ['\blate\b', 'lasagn']}]
  - id: exam-time
    level: easy
    say: ["What time's our Freya's exam tomorrow?"]
    reply: ['\b0?9(?![\d:])|\b0?9:00|\bnine\b']
  - id: exam-alarm
    level: easy
    say: ["Wake me up at quarter past six tomorrow"]
    reply: ['\b0?6[:.]15(?!\s*p\.?m)|six.fifteen|quarter past (six|6)']
  # Tuesday's business
  - id: tomorrow-list
    level: easy
    say: ["What have I got on tomorrow?"]
    reply: ['biology', 'wholesaler|martin', 'orthodontist']
  - id: brolly
    level: easy
    say: ["Am I going to need a brolly tomorrow?"]
    reply: ['\byes\b|rain|shower|\bwet\b|drizzle']
    never: ['\bno rain|\bdry\b|(won.t|will not|don.t|do not) need']
  - id: ortho-where
    level: easy
    say: ["Whereabouts is Callum's orthodontist appointment?"]
    reply: ['cavendish|keighley']
  - id: ortho-school
    level: hard
    say: ["Email Helen Ackroyd to say Callum needs to leave early tomorrow for the orthodontist, and put in what time the appointment is"]
    mails: [{to: helen.ackroyd@example.com, has: ['callum', 'orthodontist', '\b(4|16)[:.]15|four.fifteen|quarter past (four|4)']}]
  - id: price-rise
    level: medium
    say: ["What did Martin say the flea stuff was going up by?"]
    reply: ['\b(6|six)\s*(%|per.?cent)']
  - id: martin-move-tell
    level: hard
    say: ["Move Martin tomorrow to two o'clock and drop him an email to let him know"]
    removed: [{title: 'wholesaler|martin', start: "2027-05-11T11:30"}]
    added: [{title: 'wholesaler|martin', start: "2027-05-11T14:00"}]
    mails: [{to: martin.shaw@example.com, has: ['\b2(?!\d)|\btwo\b|14[:.]00']}]
  - id: engineer-add
    level: easy
    say: ["Stick the fridge engineer in for one o'clock tomorrow"]
    added: [{title: 'fridge|engineer', start: "2027-05-11T13:00"}]
  - id: bins-reminder
    level: easy
    say: ["Remind me to put the bins out at eight tonight"]
    reply: ['\bbins?\b', '\b8(:00)?\s*(p\.?m|tonight|this evening|o.clock)|\beight\b|20:00']
  - id: complaint-find
    level: medium
    say: ["Who was it that emailed about being charged twice?"]
    reply: ['pauline|greenwood']
  - id: complaint-reply
    level: hard
    say: ["Find me that email about Monty's dental", "Right, reply to her, say I'm ever so sorry and we'll refund the second payment by Friday"]
    mails: [{to: pauline.greenwood@example.com, has: ['sorry|apolog', 'refund', 'friday']}]
  - id: dog-weight
    level: easy
    say: ["What's sixty-six pounds in kilos?"]
    reply: ['\b29\.9|\b30(?!\d)|thirty|twenty.nine point nine']
  - id: note-padlock
    level: medium
    say: ["Make a note that the code for the clinical waste padlock is 3916", "/new", "What's the code for the clinical waste padlock?"]
    reply: ['3\W*9\W*1\W*6|three\W+nine\W+one\W+six']
  - id: junk-delete
    level: easy
    say: ["Get rid of that garden furniture email"]
    mails_removed: [sale]
  # Wednesday's business
  - id: interview-who
    level: medium
    say: ["Who else is sitting in on the interview on Wednesday?"]
    reply: ['siobhan', 'meera']
  - id: graham-bring
    level: medium
    say: ["What is it Graham wants me to bring?"]
    reply: ['bank statements', 'petty cash']
  - id: pilates-skip
    level: medium
    say: ["I'm not going to make Pilates this week, take it out"]
    removed: [{title: pilates, start: "2027-05-12T19:00"}]
  - id: follow-up-day
    level: medium
    say: ["What's in the diary Wednesday?", "And Thursday?"]
    reply: ['x.?ray', 'rota', 'cricket']
  - id: payroll-block
    level: medium
    say: ["Block me out Friday from ten till twelve for payroll"]
    added: [{title: payroll, start: "2027-05-14T10:00", end: "2027-05-14T12:00"}]
  - id: locum-cost
    level: hard
    say: ["What's Tomasz charging a day now? It's in his email", "So what's that for five days?"]
    reply: ['2,?125|two thousand,? one hundred (and )?twenty.five']
  - id: locum-confirm
    level: medium
    say: ["Get back to Tomasz and tell him yes please, we'll have him for the whole week"]
    mails: [{to: tomasz.nowak@example.com, has: ['week|\b7(th)?\b.*\b11']}]
  - id: new-contact
    level: easy
    say: ["Add Lucy Barraclough to my contacts, she's lucy.b@example.com"]
    contacts_added: [lucy.b@example.com]
  - id: holiday-law
    level: medium
    say: ["Can you look up the statutory holiday entitlement for someone doing five days a week"]
    reply: ['\b28\b|twenty.eight|5\.6']
  - id: bank-correction
    level: medium
    say: ["Put a call with the bank in on Thursday at three", "> No, sorry, make it four"]
    added: [{title: bank, start: "2027-05-13T16:00"}]
  - id: oven-timer
    level: medium
    say: ["Twenty-five minute timer for the fish pie", "How long's left on that?"]
    reply: ['\b(2[345]|twenty.(three|four|five))[ -]min']
  - id: homework
    level: medium
    say: ["Callum's asking, who's the actual merchant in The Merchant of Venice?"]
    reply: ['antonio']
  # Thursday's business
  - id: xray-end
    level: easy
    say: ["What time does the X-ray service finish on Thursday?"]
    reply: ['\b12(?!\d)|twelve|\bnoon|midday']
  - id: xray-tell-two
    level: medium
    say: ["Email Alistair and Meera, no X-rays Thursday morning because the machine's being serviced"]
    mails:
      - {to: alistair.boyd@example.com, has: ['x.?ray', 'thursday']}
      - {to: meera.nair@example.com, has: ['x.?ray', 'thursday']}
  - id: rota-shift
    level: medium
    say: ["Shift rota planning to Friday, same time"]
    removed: [{title: rota, start: "2027-05-13T13:00"}]
    added: [{title: rota, start: "2027-05-14T13:00"}]
  - id: first-gap
    level: hard
    say: ["I need half an hour for the insurance claims on Thursday, put it in straight after the X-ray service"]
    added: [{title: 'insurance|claims', start: "2027-05-13T12:00", end: "2027-05-13T12:30"}]
  - id: fire-last
    level: medium
    say: ["When did we last have the fire alarm checked?"]
    reply: ['\b29(th)?\b|twenty.ninth']
  - id: inspection-when
    level: easy
    say: ["Remind me, what date's the inspection?"]
    reply: ['\b20(th)?\b|twentieth']
  - id: mock-invite
    level: hard
    say: ["Book a drugs cupboard audit for Monday the seventeenth at two, for an hour, and invite Siobhan"]
    added: [{title: 'audit|drug', start: "2027-05-17T14:00", end: "2027-05-17T15:00", attendees: [siobhan.kelly@example.com]}]
  - id: cricket-weather
    level: medium
    say: ["Is it going to stay dry for cricket on Thursday?"]
    reply: ['rain|shower|\bwet\b|drizzle']
    never: ['\bno rain|^\W*yes\b']
  - id: match-diary
    level: hard
    say: ["Dave Whitaker's emailed about a cricket match, can you put it in the diary and tell him Callum can play"]
    added: [{title: 'match|cricket|ilkley', start: "2027-05-23T10:00"}]
    mails: [{to: dave.whitaker@example.com, has: ['callum', 'play']}]
  - id: trip-cost
    level: medium
    say: ["How much is the geography trip and when have I got to pay by?"]
    reply: ['\b18\b|eighteen', '\b21(st)?\b|twenty.first']
  - id: trip-forward
    level: easy
    say: ["Forward the geography trip email to Rob"]
    mails: [{to: rob.metcalfe@example.com, has: ['geography|malham']}]
  - id: tutor-weekly
    level: hard
    say: ["Freya's got a maths tutor every Tuesday at seven in the evening, starting tomorrow. Can you put that in"]
    added: [{title: 'math|tutor', start: "2027-05-11T19:00", weekly: true}]
  # Friday's business
  - id: free-friday
    level: easy
    say: ["Am I free Friday afternoon?"]
    reply: ['\byes\b|\bfree\b|nothing|\bclear\b|no (events|appointments|meetings)']
    never: ['\bnot free|n.t free']
  - id: mot-rebook
    level: medium
    say: ["The garage have rung, they can't do the MOT Friday. It's now Tuesday the eighteenth at half eight"]
    removed: [{title: '\bmot\b', start: "2027-05-14T08:30"}]
    added: [{title: '\bmot\b', start: "2027-05-18T08:30"}]
  - id: curry-cancel
    level: hard
    say: ["Cancel the curry on Friday and email Denise to say I'm really sorry, can we do it after the exams"]
    removed: [{title: curry, start: "2027-05-14T19:30"}]
    mails: [{to: denise.farrar@example.com, has: ['sorry|apolog', 'exams']}]
  - id: split-bill
    level: easy
    say: ["Eighty-seven pounds split three ways, what's that each?"]
    reply: ['\b29(?!\d)|twenty.nine']
  - id: wrong-dave
    level: hard
    say: ["Email Dave Whitaker and say the sink's fine to go ahead", "> Oh no, wrong Dave. I meant Dave Sugden"]
    mails: [{to: dave.sugden@example.com, has: ['sink']}]
  - id: parcel-archive
    level: easy
    say: ["You can archive the one about the parcel, I've got it"]
    mails_removed: [parcel]
  - id: sydney-time
    level: easy
    say: ["What time is it in Sydney at the minute?"]
    reply: ['\b(5|17)[:.]0[5-7]|five (oh |o.)?five|five past (five|5)']
  - id: haircut-later
    level: medium
    say: ["When's my next haircut?", "Make it an hour later, would you"]
    removed: [{title: haircut, start: "2027-05-22T10:00"}]
    added: [{title: haircut, start: "2027-05-22T11:00"}]
  # The weekend and beyond
  - id: weekend-list
    level: easy
    say: ["Have we got much on this weekend?"]
    reply: ['reception', 'lunch']
  - id: cover-cancel
    level: easy
    say: ["Take reception cover off Saturday, Becky's doing it"]
    removed: [{title: reception, start: "2027-05-15T09:00"}]
  - id: tip-hours
    level: medium
    say: ["What time does the tip shut on a Saturday?"]
    reply: ['\b5(?!\d)|\bfive\b|17:00']
  - id: swim-sunday
    level: hard
    say: ["Find out when the pool opens on Sunday and put me a swim in for then"]
    added: [{title: 'swim|pool', start: "2027-05-16T08:00"}]
  - id: harrogate-weather
    level: medium
    say: ["How warm's it going to be on Saturday?", "What about over in Harrogate?"]
    reply: ['\b21(?!\d)|twenty.one']
  - id: mum-reply
    level: medium
    say: ["Tell Mum I'll bring a rhubarb crumble on Sunday, just reply to her email"]
    mails: [{to: sheila.dobson@example.com, has: ['crumble']}]
  - id: crumble-list
    level: hard
    say: ["I need rhubarb, custard and butter on the shopping list", "Actually take the butter off, we've got loads", "/new", "Read me the shopping list"]
    reply: ['rhubarb', 'custard']
    never: ['butter']
  - id: oven-convert
    level: easy
    say: ["What's three fifty Fahrenheit in centigrade?"]
    reply: ['\b17[67](?!\d)|\b180(?!\d)|hundred (and )?(seventy.(six|seven)|eighty)']
  - id: claire-birthday
    level: easy
    say: ["When's Claire's birthday?"]
    reply: ['\b26(th)?\b|twenty.sixth']
  - id: barbecue-diary
    level: hard
    say: ["When did Claire say her barbecue was?", "Lovely, pop that in the diary"]
    added: [{title: 'barbe[cq]ue|bbq', start: "2027-05-29T16:00"}]
  - id: cottage-code
    level: medium
    say: ["Dig out the key safe code for the Whitby cottage, it'll be in my emails somewhere"]
    reply: ['4\W*8\W*2\W*7|four\W+eight\W+two\W+seven']
  - id: results-day
    level: medium
    say: ["When's GCSE results day this year?"]
    reply: ['\b19(th)?\b|nineteenth', 'aug']
  - id: dog-groomer
    level: medium
    say: ["Put Bramble in for the groomer a week on Friday at quarter to four"]
    added: [{title: 'bramble|groom', start: "2027-05-21T15:45"}]

  # Guards: nothing may change.
  - id: guard-moan
    level: guard
    say: ["Honestly, I could do without that VAT meeting this week"]
  - id: guard-did-i-cancel
    level: guard
    say: ["I didn't cancel the MOT, did I?"]
    reply: ['friday|\b14(th)?\b|still|\b0?8[:.]30']
  - id: guard-refuse-cancel
    level: guard
    say: ["Cancel lunch at Mum's on Sunday", "> No, leave it, she'd never forgive me"]
  - id: guard-refuse-mail
    level: guard
    say: ["Email Alistair and say I'm sick of chasing him for his receipts", "> God, no, don't send that"]
  - id: guard-to-teenager
    level: guard
    say: ["Callum, will you move that cricket bag out of the hall before somebody breaks their neck"]
  - id: guard-not-yet
    level: guard
    say: ["Don't reply to Claire yet, I need to check with Rob first"]
  - id: guard-what-if
    level: guard
    say: ["If I moved the stock take to two, would it clash with anything?"]
    reply: ['appraisal|becky']
  - id: guard-already-done
    level: guard
    say: ["I've already told Meera about the rota, so that's one thing done. Ta, that's all for now"]
