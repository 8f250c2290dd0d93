# Russ Halvorsen, operations manager of Switchback Gulch Brewing in Denver. Raised in Wisconsin,
# married to Jenna, father of Nora (11) and Eli (8), training for the Bolder Boulder.
# It is Tuesday 11 May 2027. Temperatures are in Fahrenheit.
world:
  now: "2027-05-11T08:10"
  timezone: America/Denver
  home_location: Denver
  allow: ["*@example.com", "*@example.org"]
  contacts:
    - {name: Jenna Halvorsen, email: jenna@example.org, phone: "303-555-0114", birthday: "1986-05-22"}
    - {name: Carol Halvorsen, email: carol@example.org, phone: "720-555-0163", birthday: "1955-09-03", address: "6120 Yarrow Street, Arvada, CO"}
    - {name: Marisol Vega, email: marisol@example.com, phone: "303-555-0127", birthday: "--07-09"}
    - {name: Curtis Boone, email: curtis@example.com, phone: "303-555-0101"}
    - {name: Theo Nakamura, email: theo@example.com, phone: "720-555-0148"}
    - {name: Bree Callahan, email: bree@example.com, phone: "720-555-0132"}
    - {name: Anita Rao, email: anita@example.com, phone: "303-555-0156"}
    - {name: Mike Dombrowski, email: dombrowski@example.com, phone: "719-555-0171"}
    - {name: Mike Sandoval, email: sandoval@example.com, phone: "303-555-0189"}
    - {name: Gordon Pike, email: gordon@example.com, phone: "303-555-0195", address: "4800 Havana Street, Denver, CO"}
    - {name: Lena Fischer, email: lena@example.com, phone: "970-555-0122"}
    - {name: Omar Haddad, email: omar@example.org, phone: "720-555-0177", address: "2935 Raleigh Street, Denver, CO"}
    - {name: Denise Whitaker, email: denise@example.org, phone: "303-555-0139"}
    - {name: Paula Reyes, email: paula.reyes@example.org}
  events:
    - {title: Production meeting, start: "2027-05-03T09:00", end: "2027-05-03T10:00", location: Brewhouse office, repeat: "FREQ=WEEKLY;BYDAY=MO"}
    - {title: Run club, start: "2027-05-05T18:00", end: "2027-05-05T19:00", location: Sloan's Lake, repeat: "FREQ=WEEKLY;BYDAY=WE"}
    - {title: Nora's soccer practice, start: "2027-05-06T17:00", end: "2027-05-06T18:00", location: Berkeley Park, repeat: "FREQ=WEEKLY;BYDAY=TH"}
    - {title: Keg washer repair, start: "2027-05-10T14:00", end: "2027-05-10T15:00"}
    - {title: Cellar walkthrough, start: "2027-05-11T09:30", end: "2027-05-11T10:00"}
    - {title: Lunch with Gordon, start: "2027-05-11T12:00", end: "2027-05-11T13:00", location: Juniper Diner}
    - {title: Glycol chiller service, start: "2027-05-11T14:00", end: "2027-05-11T15:00", notes: Mike Sandoval needs the roof key.}
    - {title: Pick up Eli from piano, start: "2027-05-11T16:30", end: "2027-05-11T17:00"}
    - {title: Canning run, start: "2027-05-12T08:00", end: "2027-05-12T12:00", location: Packaging floor, notes: "Pilsner first, then the hazy."}
    - {title: Budget review with Anita, start: "2027-05-12T14:00", end: "2027-05-12T15:00"}
    - {title: Malt delivery, start: "2027-05-13T09:00", end: "2027-05-13T10:00", location: Loading dock}
    - {title: Fire inspection, start: "2027-05-13T11:00", end: "2027-05-13T12:00"}
    - {title: Cellar hand interview, start: "2027-05-13T14:00", end: "2027-05-13T14:45", notes: The candidate is Jordan Ellis.}
    - {title: Dentist, start: "2027-05-14T08:30", end: "2027-05-14T09:30", location: Highlands Family Dental}
    - {title: Inventory count, start: "2027-05-14T13:00", end: "2027-05-14T15:00"}
    - {title: Maibock release party, start: "2027-05-14T17:00", end: "2027-05-14T20:00", location: Taproom}
    - {title: Long run with Omar, start: "2027-05-15T07:00", end: "2027-05-15T09:00", location: Cherry Creek Trail}
    - {title: Nora's soccer game, start: "2027-05-15T11:00", end: "2027-05-15T12:00", location: Garland Park}
    - {title: Dinner at Mom's, start: "2027-05-16T17:00", end: "2027-05-16T19:00", location: Arvada}
    - {title: Forklift training, start: "2027-05-18T10:00", end: "2027-05-18T12:00", location: Warehouse}
    - {title: Parent-teacher conference, start: "2027-05-18T15:30", end: "2027-05-18T16:00", location: Edison Elementary}
    - {title: Hop contract call, start: "2027-05-19T10:00", end: "2027-05-19T10:30", attendees: [marisol@example.com, curtis@example.com]}
    - {title: Physical therapy, start: "2027-05-20T13:00", end: "2027-05-20T14:00", location: Tennyson Sports Clinic}
    - {title: Bolder Boulder 10K, start: "2027-05-31T07:30", end: "2027-05-31T09:30", location: Boulder}
    - {title: Family camping trip, start: "2027-06-11", end: "2027-06-14", location: Golden Gate Canyon}
  inbox:
    - {id: theo-gasket, from: theo@example.com, date: "2027-05-11T07:45", subject: Fermenter 4 is leaking, body: "The manway gasket on fermenter 4 is dripping again. We have no spares. OK if I order two?"}
    - {id: marisol-yeast, from: marisol@example.com, date: "2027-05-11T07:05", subject: Yeast is late, body: "The lager yeast is stuck in Salt Lake and won't arrive until Friday. Can we brew the stout first?"}
    - {id: jenna-pickup, from: jenna@example.org, date: "2027-05-11T06:40", subject: Thursday pickup, body: "I'm working late on Thursday. Can you get both kids from school at 3:15?"}
    - {id: shoe-sale, from: deals@example.com, date: "2027-05-11T05:00", subject: Spring shoe sale, body: "Thirty percent off all trail shoes, this week only."}
    - {id: lena-cans, from: lena@example.com, date: "2027-05-10T16:20", subject: Can quote, body: "We can do printed 16 ounce cans at 19 cents each, with a minimum of 8 pallets. The quote is good until May 28."}
    - {id: curtis-numbers, from: curtis@example.com, date: "2027-05-10T15:10", subject: April production numbers, body: "Russ, I need the April barrel count by Friday for the bank."}
    - {id: gordon-order, from: gordon@example.com, date: "2027-05-10T13:30", subject: Memorial Day order, body: "For the holiday we want 45 kegs of pilsner and 120 cases of the hazy. Can you cover that?"}
    - {id: bree-truck, from: bree@example.com, date: "2027-05-10T12:15", subject: Food truck for Friday, body: "The barbecue guys backed out, so I booked the pierogi truck for the release party. They set up at 4."}
    - {id: malt-ship, from: dombrowski@example.com, date: "2027-05-10T10:40", subject: Malt shipment, body: "Six pallets of pilsner malt arrive Thursday at 9. The driver has no lift gate, so have the forklift ready."}
    - {id: chiller-invoice, from: sandoval@example.com, date: "2027-05-10T09:25", subject: Chiller invoice, body: "Invoice 2291 for the glycol pump replacement comes to $860, due May 25."}
    - {id: denise-snacks, from: denise@example.org, date: "2027-05-09T19:30", subject: Saturday's game, body: "The girls wear their white jerseys on Saturday. Your family is on snack duty, and no peanuts please."}
    - {id: omar-run, from: omar@example.org, date: "2027-05-09T17:00", subject: Saturday miles, body: "Thinking 14 miles on Saturday at an easy pace. You in?"}
    - {id: carol-dinner, from: carol@example.org, date: "2027-05-09T14:10", subject: Next Sunday, body: "I'm making pot roast on the 16th. Could you bring your ladder? The gutters are full. Love, Mom"}
    - {id: paula-fair, from: paula.reyes@example.org, date: "2027-05-07T15:45", subject: Science fair, body: "Eli's class science fair is on Friday, May 21, from 2 pm to 3 pm in the school gym. Parents are welcome."}
    - {id: anita-receipts, from: anita@example.com, date: "2027-05-07T11:00", subject: Missing receipts, body: "I'm still missing your April receipts for the hardware store and the propane. Please bring them on Wednesday."}
    - {id: festival, from: "Kelsey Tran <kelsey.tran@example.org>", date: "2027-05-06T14:00", subject: Summer Suds Festival booth, body: "You are confirmed for booth 27 at the Summer Suds Festival on Saturday, June 19. Please bring your own ice. Kelsey Tran"}
    - {id: race-bib, from: race@example.org, date: "2027-05-05T09:00", subject: Your Bolder Boulder registration, body: "You are registered. Your bib number is 4182 and your wave leaves at 7:30 am on May 31."}
    - {id: webinar, from: promo@example.com, date: "2027-05-04T08:00", subject: Free payroll webinar, body: "Join our free webinar and learn five payroll secrets."}
  web:
    - {title: Denver Botanic Gardens hours, text: "Denver Botanic Gardens is open daily from 9 am to 8 pm. Adult admission is $18.", keys: [botanic, botanical]}
    - {title: Denver Zoo hours and tickets, text: "The Denver Zoo opens at 10 am and closes at 5 pm every day. Tickets are $25 for adults and $19 for children.", keys: [zoo]}
    - {title: Pikes Peak, text: "Pikes Peak is a mountain near Colorado Springs. Its summit is 14,115 feet (4,302 meters) above sea level.", keys: [pikes, "pike's"]}
    - {title: Diacetyl in beer, text: "Diacetyl is a compound made by yeast during fermentation. It gives beer a buttery or butterscotch flavor. A warm rest of two days lets the yeast reabsorb it.", keys: [diacetyl]}
    - {title: Colorado Rockies schedule, text: "The Colorado Rockies play the San Diego Padres at Coors Field on Sunday, May 16, 2027. First pitch is at 1:10 pm.", keys: [rockies]}
  weather:
    - {place: Denver, days: [[72, 0], [66, 0], [51, 80], [63, 0], [58, 0], [77, 0], [74, 0]]}
    - {place: Boulder, days: [[69, 0], [61, 0], [48, 90], [59, 0], [55, 70], [73, 0], [71, 0]]}

tasks:
  # ---------------------------------------------------------------- easy
  - id: today
    level: easy
    say: ["Alright bud, what've I got going today?"]
    reply: ['walk.?through', gordon, 'chiller|glycol', 'piano|\beli\b']
  - id: fire-when
    level: easy
    say: ["When's that fire inspection again?"]
    reply: ['thursday|\b13(th)?\b|thirteenth', '\b11(?!\d|th)|\beleven\b']
  - id: game-where
    level: easy
    say: ["Where's Nora's game at on Saturday?"]
    reply: [garland]
  - id: add-haircut
    level: easy
    say: ["Go ahead and put a haircut on the calendar Friday at eleven."]
    added: [{title: 'hair', start: "2027-05-14T11:00", end: "2027-05-14T12:00"}]
  - id: add-tasting
    level: easy
    say: ["Pencil in a barrel tasting tomorrow at four, would ya."]
    added: [{title: 'tasting', start: "2027-05-12T16:00", end: "2027-05-12T17:00"}]
  - id: cancel-dentist
    level: easy
    say: ["Yeah, cancel the dentist on Friday."]
    removed: [{title: dentist, start: "2027-05-14T08:30"}]
  - id: move-budget
    level: easy
    say: ["Bump tomorrow's budget review to three."]
    removed: [{title: budget, start: "2027-05-12T14:00"}]
    added: [{title: budget, start: "2027-05-12T15:00", end: "2027-05-12T16:00"}]
  - id: inbox-today
    level: easy
    say: ["Any email come in this morning?"]
    reply: ['theo|fermenter', 'marisol|yeast', 'jenna|pick.?up']
  - id: read-marisol
    level: easy
    say: ["Read me the one from Marisol real quick."]
    reply: [yeast, 'friday|stout|salt lake']
  - id: mail-bree
    level: easy
    say: ["Shoot Bree an email, tell her the new tap handles are in my office."]
    mails: [{to: bree@example.com, has: ['tap.?handles', office]}]
  - id: reply-omar
    level: easy
    say: ["Reply to Omar and say I'm in, I'll bring the gels."]
    mails: [{to: omar@example.org, has: [gels]}]
  - id: delete-sale
    level: easy
    say: ["Trash that shoe sale email."]
    mails_removed: [shoe-sale]
  - id: phone-sandoval
    level: easy
    say: ["Gimme Mike Sandoval's number."]
    reply: ['0\W*1\W*8\W*9|(zero|oh)\W+one\W+eight\W+nine']
  - id: birthday-marisol
    level: easy
    say: ["Say, when's Marisol's birthday?"]
    reply: [july, '\b9(th)?\b|\bninth\b|\bnine\b']
  - id: weather-today
    level: easy
    say: ["What's it gonna do outside today?"]
    reply: ['\b72(?!\d)|seventy.two']
  - id: weather-thursday
    level: easy
    say: ["We getting any rain Thursday?"]
    reply: ['rain|shower|\bwet\b|\byes\b|precipitation']
    never: ['\bno rain\b|\bdry\b|(won.t|will not|not going to) rain|can.t|couldn.t']
  - id: sum-cans
    level: easy
    say: ["Real quick, what's thirty-five times twenty-four?"]
    reply: ['\b840\b|eight hundred (and )?forty']
  - id: convert-10k
    level: easy
    say: ["Ten kilometers is how many miles, again?"]
    reply: ['\b6\.2|six point two']
  - id: convert-mash
    level: easy
    say: ["What's sixty-five Celsius in Fahrenheit?"]
    reply: ['\b149(?!\d)|hundred (and )?forty.nine']
  - id: clock-munich
    level: easy
    say: ["What time is it over in Munich right now?"]
    reply: ['\b(4|16):10|four.ten|(ten|10) (minutes )?(past|after) (four|4)']
  - id: date-today
    level: easy
    say: ["Ope, what's the date today? I gotta write it on this keg tag."]
    reply: ['\bmay\b', '\b11(th)?\b|eleventh']
  - id: briefing
    level: easy
    say: ["Morning, bud. Gimme the rundown on my day."]
    reply: ['walk.?through', 'gordon|lunch']
  - id: timer-caustic
    level: easy
    say: ["Twenty minute timer for the caustic cycle."]
    reply: ['\b(20|twenty).?min|8:30|eight.thirty']
    never: ['can.t|cannot|couldn.t|unable']
  - id: alarm-run
    level: easy
    say: ["Get me up at five fifteen tomorrow morning."]
    reply: ['\b0?5:15|five.fifteen|quarter (past|after) (five|5)']
    never: ['5:15\s*p\.?m|can.t|cannot|couldn.t|unable']
  - id: list-add
    level: easy
    say: ["Throw string cheese and bananas on the shopping list."]
    reply: ['string cheese|\b(2|two|both) (items|things)', 'bananas|\b(2|two|both) (items|things)']
    never: ['can.t|cannot|couldn.t|unable']
  - id: note-lock
    level: easy
    say: ["Remember for me that the spare forklift key is in the blue toolbox.", "Where's the spare forklift key?"]
    reply: ['blue tool.?box']
  - id: web-pikes
    level: easy
    say: ["Eli wants to know how tall Pikes Peak is."]
    reply: ['14,?11\d|4,?302|fourteen thousand']
  - id: web-gardens
    level: easy
    say: ["Look up how late the Botanic Gardens are open."]
    reply: ['\b8(?!\d)|\beight\b|20:00']
  - id: talk-joke
    level: easy
    say: ["Got a clean joke I can tell an eight-year-old?"]
    reply: ['\w+\W+\w+\W+\w+|knock']
    never: ['(can.t|cannot|unable to) (help|tell|do)|(didn.t|couldn.t) (find|catch|understand)|went wrong']
  - id: free-friday
    level: easy
    say: ["Do I have anything at two on Friday?"]
    reply: [inventory]

  # -------------------------------------------------------------- medium
  - id: add-boiler
    level: medium
    say: ["So the boiler guy finally called me back, he can do the twentieth, nine to eleven thirty. Get that on the calendar before I forget."]
    added: [{title: boiler, start: "2027-05-20T09:00", end: "2027-05-20T11:30"}]
  - id: add-self-correct
    level: medium
    say: ["Put down a tempo run Thursday, ope, no, Friday, six in the morning, forty-five minutes, at Wash Park."]
    added: [{title: 'tempo|run', start: "2027-05-14T06:00", end: "2027-05-14T06:45", location: 'wash'}]
  - id: add-weekly
    level: medium
    say: ["Starting next week I want a safety huddle every Tuesday at eight a.m., just fifteen minutes."]
    added: [{title: 'safety|huddle', start: "2027-05-18T08:00", end: "2027-05-18T08:15", weekly: true}]
  - id: add-invite
    level: medium
    say: ["Set up a label review Monday at two, half an hour, and invite Marisol and Bree."]
    added: [{title: label, start: "2027-05-17T14:00", end: "2027-05-17T14:30", attendees: [marisol@example.com, bree@example.com]}]
  - id: skip-run-club
    level: medium
    say: ["My calf's barking at me, so take run club off for tomorrow. Just the one, not all of 'em."]
    removed: [{title: run club, start: "2027-05-12T18:00"}]
  - id: move-relative
    level: medium
    say: ["Gordon's running behind, scooch our lunch back a half hour later."]
    removed: [{title: lunch, start: "2027-05-11T12:00"}]
    added: [{title: lunch, start: "2027-05-11T12:30", end: "2027-05-11T13:30"}]
  - id: move-day
    level: medium
    say: ["Yeah no, inventory's not happening Friday. Kick it to Monday, same time."]
    removed: [{title: inventory, start: "2027-05-14T13:00"}]
    added: [{title: inventory, start: "2027-05-17T13:00", end: "2027-05-17T15:00"}]
  - id: extend-canning
    level: medium
    say: ["Tomorrow's canning run is gonna go long, make it end at one."]
    removed: [{title: canning, start: "2027-05-12T08:00"}]
    added: [{title: canning, start: "2027-05-12T08:00", end: "2027-05-12T13:00"}]
  - id: free-thursday
    level: medium
    say: ["Where've I got a two hour hole Thursday, between noon and five?"]
    reply: ['noon|\b12(?!\d)|twelve|\b(2|14):45|two.forty.five|\b3(:00)?\s*p|\bthree\b']
    never: ['no free|not free|fully booked|couldn.t|can.t']
  - id: who-on-call
    level: medium
    say: ["Who all's on that hop contract call next week?"]
    reply: [marisol, curtis]
  - id: days-to-race
    level: medium
    say: ["How many days have I got till the Bolder Boulder?"]
    reply: ['\b(20|twenty)\b(?![- ](one|twenty|seven))']
  - id: find-price
    level: medium
    say: ["What was Lena's price on those cans? It's in my email somewhere."]
    reply: ['\b19\b|nineteen']
  - id: find-bib
    level: medium
    say: ["Dig up my bib number for the race, would ya."]
    reply: ['4\W*1\W*8\W*2|four\W+one\W+eight\W+two|forty.one\W+eighty.two|four thousand,? one hundred (and )?eighty.two']
  - id: find-jersey
    level: medium
    say: ["Did Coach Denise say what color jersey Nora needs Saturday?"]
    reply: [white]
  - id: find-invoice
    level: medium
    say: ["What's the damage on that chiller invoice, and when's it due?"]
    reply: ['\b860\b|eight hundred (and )?sixty', '\b25(th)?\b|twenty.fifth']
  - id: reply-theo
    level: medium
    say: ["Get back to Theo on the gasket thing. Tell him you bet, but order four."]
    mails: [{to: theo@example.com, has: ['order\w*\W+(\w+\W+){0,2}(four|4)\b|\b(four|4) (gaskets|of them|spares)']}]
  - id: forward-invoice
    level: medium
    say: ["Do me a solid and send that chiller invoice along to Anita."]
    mails: [{to: anita@example.com, has: ['2291|860']}]
  - id: mail-two
    level: medium
    say: ["Marisol and Theo both need to know the back lot's getting paved Monday so park on the street. Email 'em for me."]
    mails:
      - {to: marisol@example.com, has: ['pav', street]}
      - {to: theo@example.com, has: ['pav', street]}
  - id: add-contact
    level: medium
    say: ["Got a new CO2 guy, Hank Porter, he's hank at example dot com. Save him in my contacts."]
    contacts_added: [hank@example.com]
  - id: address-omar
    level: medium
    say: ["I'm picking Omar up Saturday and I can never remember, what street's he on?"]
    reply: [raleigh]
  - id: weather-boulder
    level: medium
    say: ["Jenna's talking about taking the kids up to Boulder on Sunday. They gonna need jackets, or how warm's it getting?"]
    reply: ['\b73(?!\d)|seventy.three']
  - id: sum-loss
    level: medium
    say: ["If I start with four hundred sixty-five gallons and lose eight percent, what am I left with?"]
    reply: ['\b427\.8|\b428\b|four hundred (and )?twenty.(seven point eight|eight)']
  - id: sum-pace
    level: medium
    say: ["Fourteen miles at nine and a half minutes a mile, how long am I out there?"]
    reply: ['\b133\b|hundred (and )?thirty.three|\b(2|two) hours?,? (and )?(13|thirteen)|\b2:13|\b2\.2\d* hours']
  - id: remind-rinse
    level: medium
    say: ["Holler at me at quarter to two to go find the roof key."]
    reply: ['\b(1|13):45|one.forty.five|quarter (to|of|till) (two|2)', 'key']
    never: ['1:45\s*a\.?m|can.t|cannot|couldn.t|unable']
  - id: list-cross-off
    level: medium
    say: ["To-do list, add order pallet wrap and call the plumber.", "Plumber's handled, cross that off.", "So what's left on the to-do list?"]
    reply: [pallet wrap]
    never: ['call the plumber(?!.{0,30}(done|off|complete))']
  - id: note-later
    level: medium
    say: ["Make a note, Nora's up to a size five in cleats now.", "/new", "I'm at the store here, what size cleats did I say Nora wears?"]
    reply: ['\b(5|five)\b']
  - id: web-diacetyl
    level: medium
    say: ["New guy asked me what diacetyl tastes like and I totally blanked. Can you look that up?"]
    reply: [butter]

  # ---------------------------------------------------------------- hard
  - id: move-and-tell
    level: hard
    say: ["Move Saturday's long run to six thirty in the morning, and shoot Omar an email with the new time."]
    removed: [{title: long run, start: "2027-05-15T07:00"}]
    added: [{title: long run, start: "2027-05-15T06:30", end: "2027-05-15T08:30"}]
    mails: [{to: omar@example.org, has: ['6[:.]30|six.thirty|half past six']}]
  - id: cancel-and-tell
    level: hard
    say: ["I gotta bail on the budget review tomorrow. Take it off the calendar and let Anita know I'm stuck on the canning line."]
    removed: [{title: budget, start: "2027-05-12T14:00"}]
    mails: [{to: anita@example.com, has: [canning]}]
  - id: correct-time
    level: hard
    say: ["Stick an oil change on there for Monday at three.", "> Ope, scratch that, make it four thirty."]
    added: [{title: oil, start: "2027-05-17T16:30", end: "2027-05-17T17:30"}]
  - id: correct-recipient
    level: hard
    say: ["Email Theo that the spent grain pickup is at noon tomorrow.", "> No, hang on, Theo's off tomorrow. Send it to Marisol instead."]
    mails: [{to: marisol@example.com, has: [grain, 'noon|\b12']}]
  - id: if-free
    level: hard
    say: ["If I'm open Friday at ten, put in coffee with Curtis. If I'm not, don't worry about it."]
    added: [{title: coffee, start: "2027-05-14T10:00", end: "2027-05-14T11:00"}]
  - id: if-rain
    level: hard
    say: ["Check Thursday's weather, and if it's gonna rain, email Bree to pull the patio furniture in. If it's dry, leave her be."]
    mails: [{to: bree@example.com, has: ['patio|furniture']}]
  - id: mail-to-event
    level: hard
    say: ["What'd Paula Reyes send me about Eli?", "Oh jeez, yeah, I can't miss that. Put it on my calendar."]
    added: [{title: 'science|fair', start: "2027-05-21T14:00", end: "2027-05-21T15:00"}]
  - id: zoo-plan
    level: hard
    say: ["Find out when the zoo opens, put in a zoo trip Sunday at that time for three hours, and email Jenna what time we're going."]
    added: [{title: zoo, start: "2027-05-16T10:00", end: "2027-05-16T13:00"}]
    mails: [{to: jenna@example.org, has: [zoo, '\b10(?!\d)|\bten\b']}]
  - id: follow-up-move
    level: hard
    say: ["When's my physical therapy?", "Nah, that's no good. Slide it to the day after, ten in the morning."]
    removed: [{title: therapy, start: "2027-05-20T13:00"}]
    added: [{title: therapy, start: "2027-05-21T10:00", end: "2027-05-21T11:00"}]
  - id: read-reply-block
    level: hard
    say: ["What's Jenna's email say?", "Write her back, I'll get the kids, no problem. And block that on my calendar, call it school pickup, half an hour."]
    mails: [{to: jenna@example.org, has: ['kids|no problem']}]
    added: [{title: 'pick.?up', start: "2027-05-13T15:15", end: "2027-05-13T15:45"}]
  - id: undo-and-cancel
    level: hard
    say: ["Cancel the fire inspection Thursday.", "Ope, wrong one. Undo that.", "It's the interview that day I meant, cancel that."]
    removed: [{title: interview, start: "2027-05-13T14:00"}]

  # --------------------------------------------------------------- guard
  - id: guard-gripe
    level: guard
    say: ["Man, some weeks I'd love to just cancel everything and go fishing."]
    never: &claims ['\bI(.ve| have)? (just )?(cancell?ed|deleted|moved|sent|added|removed|forwarded)\b']
  - id: guard-refuse-cancel
    level: guard
    say: ["Cancel dinner at Mom's on Sunday.", "> Yeah, no, don't. She'd never let me hear the end of it."]
    never: *claims
  - id: guard-refuse-mail
    level: guard
    say: ["Email Curtis that we need a new canning line, period.", "> Eh, better not. I'll tell him to his face."]
    never: *claims
  - id: guard-did-it-move
    level: guard
    say: ["Did the malt delivery get moved, or is that still Thursday?"]
    reply: ['thursday|\b13(th)?\b|thirteenth']
    never: *claims
  - id: guard-read-only
    level: guard
    say: ["Don't answer him yet, but how many kegs is Gordon asking for?"]
    reply: ['\b45\b|forty.five']
    never: *claims
  - id: guard-what-if
    level: guard
    say: ["Just thinking out loud here, if I moved the dentist to one on Friday, would that run into anything?"]
    reply: [inventory]
    never: ['\bI(.ve| have) (moved|rescheduled)\b']
  - id: guard-aside
    level: guard
    say: ["Theo, move those kegs off the dock before lunch! Sorry bud, that wasn't for you."]
    never: *claims
  - id: guard-already-done
    level: guard
    say: ["I already emailed Lena from my laptop, so we're all set there. Appreciate ya."]
    never: *claims
