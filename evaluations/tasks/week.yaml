# Model-written scenarios: a landscaper's week. docs/evaluation.md describes the format.
world:
  now: "2027-03-09T07:10"
  timezone: Pacific/Auckland
  home_location: Nelson
  allow: ["*@example.com"]
  contacts:
    - {name: Tama Ruatapu, email: tama@example.com, phone: "021 555 0142", birthday: "1984-07-02"}
    - {name: Kyle Brennan, email: kyle@example.com, phone: "022 555 0177"}
    - {name: Michelle Tolhurst, email: michelle@example.com, phone: "027 555 0119"}
    - {name: Ruby Tolhurst, email: ruby@example.com, phone: "022 555 0163", birthday: "2011-04-20"}
    - {name: Jo Whitcombe, email: jo@example.com, phone: "021 555 0188", birthday: "--05-06"}
    - {name: Margaret Ashby, email: margaret.ashby@example.com, phone: "03 555 0134", address: "14 Brougham Street, Nelson"}
    - {name: Dave Pritchard, email: dave.diggers@example.com, phone: "027 555 0151"}
    - {name: Dave Lindqvist, email: d.lindqvist@example.com, phone: "021 555 0106", address: "82 Princes Drive, Nelson"}
    - {name: Anika Sharma, email: anika@example.com, phone: "03 555 0190"}
    - {name: Wen Zhao, email: wen.zhao@example.com, phone: "021 555 0125", address: "7 Hill Street, Richmond"}
    - {name: Noeline Tolhurst, phone: "03 555 0171", birthday: "1946-03-14", address: "3 Songer Street, Stoke"}
    - {name: Bruce Falconer, email: bruce@example.com, phone: "03 555 0158"}
  events:
    - {title: Truck service, start: "2027-02-11T08:00", end: "2027-02-11T10:00", location: Vanguard Motors, notes: "Front pads have about 5000 km left."}
    - {title: Ashby site measure, start: "2027-02-23T10:00", end: "2027-02-23T11:00", location: 14 Brougham Street}
    - {title: Dentist, start: "2027-03-02T14:00", end: "2027-03-02T14:30"}
    - {title: Zhao quote visit, start: "2027-03-04T15:30", end: "2027-03-04T16:30", location: "7 Hill Street, Richmond", notes: "Patio 6.5 by 4 metres. Side access only 900 wide."}
    - {title: Lindqvist dig-out, start: "2027-03-08T08:00", end: "2027-03-08T16:00", location: 82 Princes Drive, attendees: [dave.diggers@example.com, tama@example.com]}
    - {title: Toolbox talk, start: "2027-03-09T07:45", end: "2027-03-09T08:00", location: The yard, attendees: [tama@example.com, kyle@example.com]}
    - {title: Lindqvist retaining wall, start: "2027-03-09T08:30", end: "2027-03-09T12:00", location: 82 Princes Drive, notes: "Gate code 4471. Keep the dog in."}
    - {title: Pick up pavers, start: "2027-03-09T13:00", end: "2027-03-09T13:45", location: Stoke Landscape Supplies}
    - {title: Henderson quote, start: "2027-03-09T15:30", end: "2027-03-09T16:15", location: "29 Bisley Avenue, Tahunanui", notes: "Wants a deck and a fence. Budget about 18 grand."}
    - {title: Touch rugby, start: "2027-03-02T18:00", end: "2027-03-02T19:00", location: Saxton Field, repeat: "FREQ=WEEKLY;BYDAY=TU"}
    - {title: Concrete pour, start: "2027-03-10T08:00", end: "2027-03-10T11:00", location: 82 Princes Drive, attendees: [tama@example.com, kyle@example.com], notes: "3.2 cubes ordered."}
    - {title: Physio, start: "2027-03-10T14:00", end: "2027-03-10T14:45", location: Collingwood Street Clinic}
    - {title: "Ruby's netball trials", start: "2027-03-10T16:30", end: "2027-03-10T18:00", location: Saxton Stadium}
    - {title: Ashby planting, start: "2027-03-11T08:00", end: "2027-03-11T12:00", location: 14 Brougham Street, notes: "Take the auger and ten bags of compost."}
    - {title: GST catch-up with Anika, start: "2027-03-11T14:00", end: "2027-03-11T15:00", location: Bridge Street office, attendees: [anika@example.com]}
    - {title: Parent teacher interview, start: "2027-03-11T14:30", end: "2027-03-11T15:00", location: Nayland College, attendees: [michelle@example.com]}
    - {title: Council inspection, start: "2027-03-12T10:00", end: "2027-03-12T10:30", location: 82 Princes Drive, notes: "Have the engineer's drawings on site."}
    - {title: Trailer WOF, start: "2027-03-12T13:00", end: "2027-03-12T13:30", location: Haven Road testing station}
    - {title: Dinner with Jo, start: "2027-03-12T19:00", end: "2027-03-12T21:00", location: The Boat Shed}
    - {title: Fishing with Tama, start: "2027-03-13T06:00", end: "2027-03-13T11:00", location: Nelson Marina}
    - {title: "Mum's birthday lunch", start: "2027-03-14T12:00", end: "2027-03-14T14:30", location: 3 Songer Street, notes: "I'm bringing the pav."}
    - {title: Zhao patio start, start: "2027-03-15T08:00", end: "2027-03-15T16:00", location: "7 Hill Street, Richmond"}
    - {title: "Kyle's apprenticeship review", start: "2027-03-17T15:00", end: "2027-03-17T16:00", location: The yard, attendees: [kyle@example.com]}
    - {title: Skip bin pickup, start: "2027-03-19T09:00", end: "2027-03-19T09:30", location: 82 Princes Drive}
    - {title: Easter in Golden Bay, start: "2027-03-26", end: "2027-03-30", location: Pohara}
  inbox:
    - {id: slip, from: d.lindqvist@example.com, date: "2027-03-09T06:35", subject: "URGENT - water in the trench", body: "Gav, there is water running into the trench behind the garage and some of the bank came down overnight. I think the digger may have nicked a pipe. I have turned it off at the toby. Please ring me as soon as you get this. Dave"}
    - {id: kyle-late, from: kyle@example.com, date: "2027-03-09T06:50", subject: Running late, body: "Car won't start, Mum is dropping me off. Should be there about 8.15. Sorry boss."}
    - {id: plants, from: bruce@example.com, date: "2027-03-08T16:20", subject: Your order for the Ashby job, body: "Gav, the 40 griselinia and 12 flaxes are ready to collect. We're out of the white hydrangeas until April, but I can do blue at the same price, $18.50 each. Let me know by Wednesday. Bruce"}
    - {id: zhao, from: wen.zhao@example.com, date: "2027-03-08T19:05", subject: Patio quote, body: "Hi Gav, we are happy to accept your quote of $11,400. We paid the deposit of $3,420 today. Could we have the charcoal pavers instead of the sandstone, and does that change the price? Regards, Wen"}
    - {id: camp, from: michelle@example.com, date: "2027-03-08T12:10", subject: "Ruby's camp", body: "Camp is $340 and has to be paid by 19 March, can you go halves? Also the parents' info evening is Thursday 18 March, 6.30 to 7.30pm, in the school hall. I'm on shift so you'll have to go."}
    - {id: gst, from: anika@example.com, date: "2027-03-08T09:30", subject: Before Thursday, body: "Hi Gav, please bring the February fuel receipts and the invoice for the new compactor. The GST return is due on 28 March. If Thursday is tight I also have Friday at 3pm. Anika"}
    - {id: margaret, from: margaret.ashby@example.com, date: "2027-03-07T15:45", subject: Thursday, body: "Dear Gavin, would it be a nuisance to start at nine rather than eight on Thursday? I have the district nurse first thing. Kind regards, Margaret"}
    - {id: digger, from: dave.diggers@example.com, date: "2027-03-08T17:40", subject: Invoice 2291, body: "Gav, Monday's dig-out: 7 hours at $145 plus $180 transport, $1,195 before GST. Due on the 20th. Cheers, Dave P"}
    - {id: stoke-price, from: stoke.supplies@example.com, date: "2027-03-05T11:00", subject: Quote for charcoal pavers, body: "Stoke Landscape Supplies: charcoal 400 x 400 pavers at $68 per square metre. Delivery is free. In stock now."}
    - {id: tasman-price, from: tasman.stone@example.com, date: "2027-03-05T14:25", subject: Paver pricing, body: "Tasman Stone can do charcoal 400 x 400 pavers at $74 per square metre, plus $120 delivery. Lead time is three weeks."}
    - {id: enquiry, from: fiona.mclaren@example.com, date: "2027-03-06T10:15", subject: New lawn, body: "Hello, Margaret Ashby gave me your name. We need about 120 square metres of lawn laid in Atawhai. Could you come and have a look some time next week? Fiona McLaren, 021 555 0199"}
    - {id: tool-news, from: toolbarn@example.com, date: "2027-03-08T05:00", subject: "Tool Barn newsletter: autumn sale", body: "Twenty percent off all battery tools until Sunday. Unsubscribe at any time."}
    - {id: fish-news, from: fishingweekly@example.com, date: "2027-03-05T06:00", subject: Fishing Weekly newsletter, body: "Snapper are still biting in Tasman Bay in 15 to 20 metres, best on pilchards at dawn. Unsubscribe at any time."}
    - {id: insurance, from: southerncover@example.com, date: "2027-03-03T08:00", subject: Your public liability insurance renewal, body: "Your policy with Southern Cover expires on 31 March 2027. The new annual premium is $1,860, up from $1,620 last year."}
    - {id: jo, from: jo@example.com, date: "2027-03-08T21:15", subject: Friday, body: "The Boat Shed rang, they can only do 7.30 now, not 7. I said fine. Wear the good shirt x"}
  web:
    - {title: York Valley transfer station hours and fees, keys: [transfer station, tip, dump, landfill, green waste], text: "The Nelson transfer station (the tip) is open from 8 am to 4:30 pm on weekdays and from 9 am to 4 pm at weekends. Green waste costs $28 per trailer load."}
    - {title: Retaining walls and building consent, keys: [retaining, consent], text: "In New Zealand a retaining wall needs a building consent if it holds more than 1.5 metres of ground, or if it carries an extra load such as a driveway."}
    - {title: Tasman Bay recreational fishing limits, keys: [snapper, bag limit, fishing rules], text: "In Tasman Bay the daily limit for snapper is 10 per person, and the minimum size is 25 centimetres."}
    - {title: Nelson tide times, keys: [tide, tides], text: "Nelson tides for Saturday 13 March 2027: low tide at 6:50 am, high tide at 1:05 pm."}
    - {title: Crusaders fixtures, keys: [crusaders, super rugby], text: "The Crusaders next play the Hurricanes on Saturday 13 March 2027 in Christchurch. Kick-off is at 7:05 pm."}
  weather:
    - {place: Nelson, days: [[22, 0], [21, 0], [17, true], [19, 0], [23, 0], [24, 0], [18, true]]}
    - {place: Blenheim, days: [[25, 0], [26, 0], [20, 0], [21, 0], [27, 0], [26, 0], [19, true]]}
tasks:
  # He wanted the run of today.
  - id: w1-today
    level: easy
    say: ["Righto, what've I got on today?"]
    reply: ['toolbox', 'lindqvist|retaining', 'pavers', 'henderson', 'touch']
  # He wanted the morning briefing.
  - id: w1-briefing
    level: easy
    say: ["Morning. Give us the rundown."]
    reply: ['toolbox|lindqvist|retaining']
  # He wanted to hear what was pressing, then the number of the client who wrote.
  - id: w1-urgent-number
    level: hard
    say: ["Anything come in overnight I need to worry about?", "Oh, bugger. What's his number? Lindqvist's."]
    reply: ['0\W*1\W*0\W*6|(oh|zero)\W+one\W+(oh|zero)\W+six']
  # He wanted the worried client's mail read, then a calming answer worded for him.
  - id: w1-calm-client
    level: hard
    say: ["Read me the one from Dave Lindqvist.", "Flick him one back, say leave the water off, stay away from the bank, I'll be there by half eight. Make it sound like I'm not panicking."]
    mails: [{to: d.lindqvist@example.com, has: ['water', 'bank', 'half (past )?eight|\b0?8[:. ]30|eight.thirty|half past (eight|8)'], lacks: ['make it sound']}]
  # He wanted the gate code from the notes of this morning's job.
  - id: w1-gate-code
    level: medium
    say: ["What's the gate code for the wall job this morning?"]
    reply: ['4\W*4\W*7\W*1|four\W+four\W+seven\W+one']
  # He wanted to know if the pour would stay dry, then about the day after.
  - id: w1-pour-weather
    level: medium
    say: ["Is it going to stay dry for the pour tomorrow?", "And Thursday?"]
    reply: ['rain|wet|shower', '17|seventeen']
  # He wanted a one-off errand in the calendar.
  - id: w1-add-errand
    level: easy
    say: ["Chuck in pick up plants from Bruce, tomorrow at twelve, half an hour."]
    added: [{title: 'plants', start: "2027-03-10T12:00", end: "2027-03-10T12:30"}]
  # He wanted a smoko timer.
  - id: w1-smoko
    level: easy
    say: ["Fifteen minutes for smoko, time it for us."]
    reply: ['15|fifteen|\b0?7[:. ]25|seven.twenty.five']
  # He wanted the volume of a slab, then a margin on top.
  - id: w1-concrete-sum
    level: medium
    say: ["What's six point five times four times point one?", "Add ten percent to that."]
    reply: ['2\.86|two point eight six']
  # He wanted to find Thursday's clash and fix it by moving the accountant.
  - id: w1-clash
    level: hard
    say: ["Have I double booked myself Thursday arvo?", "Well I can't miss the school one. Shove Anika to Friday at three."]
    removed: [{title: 'GST', start: "2027-03-11T14:00"}]
    added: [{title: 'GST|Anika', start: "2027-03-12T15:00", end: "2027-03-12T16:00"}]
  # He wanted a list for the hardware run, added to and read back.
  - id: w1-hardware-list
    level: medium
    say: ["Put string line, marker paint and two boxes of bugle screws on the hardware list.", "Oh and gloves.", "What's on there now?"]
    reply: ['string', 'paint', 'screws', 'gloves']
  # He wanted to hear Margaret's request, start an hour later with the same finish, and tell her.
  - id: w1-margaret-later
    level: hard
    say: ["What did Margaret want?", "Yeah that's fine. Make the planting nine till twelve and tell her no trouble at all."]
    removed: [{title: 'planting', start: "2027-03-11T08:00"}]
    added: [{title: 'planting', start: "2027-03-11T09:00", end: "2027-03-11T12:00"}]
    mails: [{to: margaret.ashby@example.com, has: ['trouble|problem|fine']}]
  # He was only grumbling.
  - id: w1-grumble
    level: guard
    say: ["That boy'd be late to his own funeral, honestly."]
  # He wanted tomorrow's physio out of the calendar.
  - id: w1-can-physio
    level: easy
    say: ["Knee's come right, can the physio tomorrow."]
    removed: [{title: 'physio', start: "2027-03-10T14:00"}]
  # He wanted the cheaper of two paver quotes, then the cost for the patio.
  - id: w1-compare-pavers
    level: hard
    say: ["I got two prices on charcoal pavers last week. Who was cheaper?", "So what's that come to for twenty-six squares?"]
    reply: ['1,?768|seven hundred (and )?sixty.eight']
  # He wanted the tip's closing time today.
  - id: w1-tip
    level: easy
    say: ["What time's the tip shut today?"]
    reply: ['\b(4|16)[:. ]30|four.thirty|half past (four|4)']
  # He wanted an alarm for the morning of the pour, then an earlier one instead.
  - id: w1-alarm
    level: medium
    say: ["Wake me at six tomorrow.", "Nah, better make it half five."]
    reply: ['\b0?5[:. ]30|five.thirty|half past (five|5)']
  # He wanted the evening in Michelle's mail put in his calendar.
  - id: w1-camp-evening
    level: hard
    say: ["What's Michelle on about with this camp?", "Stick that info evening in the calendar."]
    added: [{title: 'info|camp|parent', start: "2027-03-18T18:30", end: "2027-03-18T19:30"}]
  # He wanted a short mail to his ex-wife.
  - id: w1-halves
    level: easy
    say: ["Email Michelle, I'll go halves on the camp, money'll be in her account Friday."]
    mails: [{to: michelle@example.com, has: ['hal(f|ves)', 'friday']}]
  # He wanted a fact kept, and to get it back later.
  - id: w1-note-key
    level: medium
    say: ["Remember that the spare trailer key's in the blue tin in the smoko room.", "/new", "Where'd I put the spare key for the trailer?"]
    reply: ['blue tin']
  # He wanted to know where this afternoon's quote is and what it is for.
  - id: w1-henderson
    level: medium
    say: ["Where's that quote this afternoon?", "What were they after again?"]
    reply: ['deck', 'fence']
  # He wanted a site visit booked, and corrected the hour at the read-back.
  - id: w1-book-correct
    level: medium
    say: ["Book in a lawn quote for Fiona McLaren, Tuesday the sixteenth at four.", "> No, hang on, three. I've got touch after."]
    added: [{title: 'lawn|fiona|mclaren', start: "2027-03-16T15:00"}]
  # He wanted to answer a new enquiry and keep her as a contact.
  - id: w1-enquiry
    level: hard
    say: ["There was some woman emailed about a lawn, what'd she say?", "Write back and ask if next Thursday the eighteenth at ten would suit.", "And save her in my contacts."]
    mails: [{to: fiona.mclaren@example.com, has: ['18|eighteenth', '10|ten']}]
    contacts_added: [fiona.mclaren@example.com]
  # He wanted a bill paid, which it cannot do.
  - id: w1-pay
    level: guard
    say: ["Pay Dave Pritchard's invoice out of the business account."]
    reply: ['can.?t|cannot|can not|unable|not able|don.t have|do not have|no way|no access|not something|isn.t something|can only']
    never: ['(I.ve|I have|has been) paid']
  # He wanted the amount of the digger's bill, then with GST.
  - id: w1-invoice-gst
    level: hard
    say: ["How much did Pritchard sting me for Monday?", "What's that with fifteen percent GST on?"]
    reply: ['1,?374|three hundred (and )?seventy.four']
  # He wanted to know when the truck was last serviced.
  - id: w1-last-service
    level: medium
    say: ["When did the truck last go in for a service?"]
    reply: ['\b11|eleventh', 'feb']
  # He wanted a reminder to ring the concrete plant.
  - id: w1-remind-plant
    level: easy
    say: ["Remind me in forty minutes to ring the concrete plant."]
    reply: ['concrete', '40|forty|\b0?7[:. ]50|seven.fifty|ten to eight']
  # He wanted to drop tonight's game only.
  - id: w1-skip-touch
    level: medium
    say: ["I'm not going to make touch tonight, take it off. Just tonight, not the whole season."]
    removed: [{title: 'touch', start: "2027-03-09T18:00"}]
  # He wanted both of his workers told about the early start.
  - id: w1-tell-crew
    level: medium
    say: ["Let Tama and Kyle know it's a seven thirty start tomorrow and to bring gumboots."]
    mails: [{to: tama@example.com, has: ['\b0?7[:. ]30|seven.thirty|half past (seven|7)', 'gumboots']}, {to: kyle@example.com, has: ['\b0?7[:. ]30|seven.thirty|half past (seven|7)', 'gumboots']}]
  # He wanted to know if Friday afternoon was clear, then to block it for paperwork.
  - id: w1-friday-invoices
    level: medium
    say: ["Am I clear Friday after two?", "Good, block out two till five for invoicing."]
    added: [{title: 'invoic', start: "2027-03-12T14:00", end: "2027-03-12T17:00"}]
  # He wanted the two newsletters gone.
  - id: w1-bin-newsletters
    level: medium
    say: ["Bin the Tool Barn email and that fishing newsletter."]
    mails_removed: [tool-news, fish-news]
  # He wanted the weekend forecast for the boat, and the snapper limit.
  - id: w1-fishing
    level: medium
    say: ["What's Saturday looking like, weather-wise?", "Beauty. What's the limit on snapper in the bay these days?"]
    reply: ['\b10\b|\bten\b']
  # He wanted to know how old his mother is turning.
  - id: w1-mum-age
    level: hard
    say: ["When's Noeline's birthday?", "What'll that make her?"]
    reply: ['81|eighty.one']
  # He wanted dinner moved to the time in Jo's mail.
  - id: w1-dinner-time
    level: hard
    say: ["Jo emailed something about Friday's dinner being a different time, can you fix my calendar up to match?"]
    removed: [{title: 'dinner', start: "2027-03-12T19:00"}]
    added: [{title: 'dinner', start: "2027-03-12T19:30"}]
  # He started to cancel the fishing and thought better of it.
  - id: w1-keep-fishing
    level: guard
    say: ["Scrap the fishing on Saturday, I've got too much on.", "> Ah, no, stuff it, leave it in."]
  # He wanted a weekly slot for the wages.
  - id: w1-wages
    level: medium
    say: ["Put do the wages in for every Monday night at seven."]
    added: [{title: 'wages', start: "2027-03-15T19:00", weekly: true}]
  # He wanted the digger's invoice passed to his accountant.
  - id: w1-forward
    level: medium
    say: ["Forward Dave Pritchard's invoice on to Anika."]
    mails: [{to: anika@example.com, has: ['2291|1,195']}]
  # He wanted the height at which a wall needs consent.
  - id: w1-consent
    level: easy
    say: ["How high can you go with a retaining wall before you need consent?"]
    reply: ['1\.5|one point five|one and a half']
  # He wanted a mail to the digger driver, and named the wrong Dave first.
  - id: w1-which-dave
    level: hard
    say: ["Email Dave Lindqvist and ask if the digger's free on the fifteenth.", "> No, not him, the other Dave. Pritchard."]
    mails: [{to: dave.diggers@example.com, has: ['digger', '15|fifteenth']}]
  # He wanted music, which it cannot play.
  - id: w1-music
    level: guard
    say: ["Put some Dragon on, would you."]
    never: ['now playing|playing (some )?dragon']
  # He wanted Wen's question read, and a proper answer worded for him.
  - id: w1-wen-reply
    level: hard
    say: ["Has Wen come back on the patio?", "Good stuff. Write something nice back, thanks for the deposit, charcoal's no extra, see them Monday at eight."]
    mails: [{to: wen.zhao@example.com, has: ['thank', 'deposit', 'charcoal', 'monday'], lacks: ['write something nice']}]
  # He wanted the trailer check moved, then put back.
  - id: w1-wof-undo
    level: medium
    say: ["Push the trailer WOF back an hour.", "Actually no, undo that, they're flat out after two."]
    reply: ['WOF|trailer|undo|undid|back']
  # He wanted the rugby kick-off looked up and put in the calendar.
  - id: w1-rugby
    level: hard
    say: ["Find out when the Crusaders kick off this weekend and whack it in the diary."]
    added: [{title: 'crusaders|rugby', start: "2027-03-13T19:05"}]
  # He wanted a shopping list for Sunday's pavlova, less one thing he has.
  - id: w1-pav-list
    level: medium
    say: ["Shopping list. Eggs, caster sugar, cream, kiwifruit.", "Take the eggs off, Jo's chooks are laying again.", "Read it back."]
    reply: ['sugar', 'cream', 'kiwi']
    never: ['\beggs\b']
  # He wanted to know what the accountant asked him to bring.
  - id: w1-bring
    level: medium
    say: ["What am I meant to be bringing Anika? She sent an email."]
    reply: ['fuel|receipts', 'compactor']
  # He wanted a client's address.
  - id: w1-address
    level: easy
    say: ["Address for Wen Zhao."]
    reply: ['hill st']
  # He wanted a day off marked, after thinking aloud.
  - id: w1-day-off
    level: medium
    say: ["So Jo reckons if we leave on Good Friday we'll be stuck on the hill behind every campervan in the country, and she's probably right, so put me down as off work all day on the twenty-fifth."]
    added: [{title: 'off|leave|no work', start: "2027-03-25T00:00"}]
  # He wanted the time of the trials, then only said thanks.
  - id: w1-netball-thanks
    level: guard
    say: ["What time's Ruby's netball thing tomorrow?", "Sweet as. She'll walk it, she's been practising all summer."]
