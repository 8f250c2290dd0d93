# Model-written scenarios. docs/evaluation.md describes the format.
# Russ Halvorsen, 54, runs a four-person landscape architecture studio in Denver and looks after
# his father, Gene. It is Monday morning, 10 May 2027. Temperatures are meant as Fahrenheit.
world:
  now: "2027-05-10T07:40"
  timezone: America/Denver
  allow: ["*@example.com"]
  home_location: Denver
  contacts:
    - {name: Gene Halvorsen, email: gene@example.com, phone: "303-555-0114", birthday: "1943-06-08", address: "2865 Newland Street, Wheat Ridge, CO"}
    - {name: Karen Voss, email: karen@example.com, phone: "612-555-0187", birthday: "1975-09-22", address: "4410 Garfield Avenue, Minneapolis, MN"}
    - {name: Tess Halvorsen, email: tess@example.com, phone: "720-555-0163", birthday: "2005-05-26"}
    - {name: Marisol Vega, email: marisol@example.com, phone: "720-555-0131"}
    - {name: Theo Brandt, email: theo@example.com, phone: "720-555-0148"}
    - {name: Bev Lindgren, email: bev@example.com, phone: "303-555-0172"}
    - {name: Hector Ruiz, email: hector@example.com, phone: "303-555-0156"}
    - {name: Joan Abernathy, email: joan@example.com, phone: "303-555-0109", address: "740 Gaylord Street, Denver, CO"}
    - {name: Daniel Okafor, email: daniel@example.com, phone: "720-555-0195", address: "1932 Bellaire Street, Denver, CO"}
    - {name: Yolanda Price, email: yolanda@example.com, phone: "303-555-0127"}
    - {name: Anjali Mehta, email: drmehta@example.com, phone: "303-555-0140"}
    - {name: Curtis Boyd, email: curtis@example.com, phone: "303-555-0168"}
    - {name: Mike Sandoval, email: sandoval@example.com, phone: "303-555-0183"}
    - {name: Mike Tierney, email: tierney@example.com, phone: "720-555-0119"}
    - {name: Paula Whitcomb, email: paula@example.com, phone: "303-555-0151"}
  events:
    - {title: "Dad's podiatrist", start: "2027-04-20T10:00", end: "2027-04-20T10:45", location: Wheat Ridge Foot Clinic}
    - {title: Okafor site survey, start: "2027-05-04T09:00", end: "2027-05-04T11:00", location: 1932 Bellaire Street}
    - {title: Stone yard with Hector, start: "2027-05-06T14:00", end: "2027-05-06T16:00", location: Lyons}
    - {title: "Dad's blood draw", start: "2027-05-07T08:00", end: "2027-05-07T08:30"}
    - {title: Studio huddle, start: "2027-04-05T09:00", end: "2027-04-05T09:30", location: Studio, repeat: "FREQ=WEEKLY;BYDAY=MO"}
    - {title: Pickleball, start: "2027-04-07T18:00", end: "2027-04-07T19:30", location: Apex Center, repeat: "FREQ=WEEKLY;BYDAY=WE"}
    - {title: "Dad's physical therapy", start: "2027-04-15T10:00", end: "2027-04-15T11:00", location: Clear Creek Rehab, repeat: "FREQ=WEEKLY;BYDAY=TH"}
    - {title: "Dinner at Dad's", start: "2027-04-04T17:30", end: "2027-04-04T19:30", repeat: "FREQ=WEEKLY;BYDAY=SU"}
    - {title: Okafor concept review, start: "2027-05-10T11:00", end: "2027-05-10T12:00", location: Studio, attendees: [daniel@example.com, marisol@example.com]}
    - {title: Payroll with Bev, start: "2027-05-10T14:00", end: "2027-05-10T15:00", location: Studio}
    - {title: "Pick up Dad's prescriptions", start: "2027-05-10T17:00", end: "2027-05-10T17:30", location: King Soopers on Sheridan}
    - {title: Abernathy site visit, start: "2027-05-11T08:30", end: "2027-05-11T10:00", location: 740 Gaylord Street, notes: "Gate code 4826. Keep the dog in."}
    - {title: "Dad's cardiologist", start: "2027-05-11T14:00", end: "2027-05-11T15:00", location: "Saint Joseph Hospital, Suite 310", notes: "Dr. Mehta. Bring the blood pressure log."}
    - {title: Tag trees at the nursery, start: "2027-05-12T09:00", end: "2027-05-12T11:00", location: Platte Bend Nursery}
    - {title: Lunch with Curtis, start: "2027-05-12T12:00", end: "2027-05-12T13:00", location: Cherry Cricket}
    - {title: Intern interview, start: "2027-05-12T15:00", end: "2027-05-12T15:45", location: Studio, notes: "Nina Castellano, from CU Denver."}
    - {title: HOA presentation, start: "2027-05-13T13:30", end: "2027-05-13T15:00", location: Lakeview Commons clubhouse, attendees: [paula@example.com, theo@example.com]}
    - {title: Truck oil change, start: "2027-05-14T08:00", end: "2027-05-14T09:00", location: Federal Auto}
    - {title: Irrigation walkthrough, start: "2027-05-14T11:00", end: "2027-05-14T12:00", location: 740 Gaylord Street}
    - {title: Haircut, start: "2027-05-14T15:00", end: "2027-05-14T15:30"}
    - {title: Rockies game with Dad, start: "2027-05-15T18:10", end: "2027-05-15T21:10", location: Coors Field}
    - {title: Permit meeting, start: "2027-05-18T10:00", end: "2027-05-18T11:00", location: Webb Building}
    - {title: Dentist, start: "2027-05-20T15:00", end: "2027-05-20T16:00"}
    - {title: Library courtyard proposal due, start: "2027-05-21", end: "2027-05-22"}
    - {title: Fishing trip, start: "2027-06-04", end: "2027-06-07", location: Salida}
  inbox:
    - {id: joan-patio, from: joan@example.com, date: "2027-05-10T06:52", subject: Patio stone, body: "Russ, we have stared at the samples all weekend and we are going with the buff sandstone, not the red. Will the patio be finished by June 19 for our anniversary party? Joan"}
    - {id: yolanda-friday, from: yolanda@example.com, date: "2027-05-10T06:15", subject: Friday with your father, body: "Good morning Russ. I have to leave at 1 PM this Friday for my son's graduation. Is that all right? Also, your father is almost out of hearing aid batteries, size 312. Yolanda"}
    - {id: karen-visit, from: karen@example.com, date: "2027-05-09T20:31", subject: My flight, body: "Booked it! I land Thursday, May 27 at 4:15 PM on Delta. I can stay with Dad through June 9. Can you pick me up? Love, Karen"}
    - {id: tess-summer, from: tess@example.com, date: "2027-05-09T15:04", subject: Moving out, body: "Hi Dad, my lease ends the 22nd. Could I borrow the truck that weekend? Tess"}
    - {id: gear-sale, from: deals@example.com, date: "2027-05-09T08:00", subject: Patio furniture blowout sale, body: "Forty percent off all teak and wicker, this week only. Shop now."}
    - {id: curtis-fishing, from: curtis@example.com, date: "2027-05-08T17:20", subject: Cabin in Salida, body: "Got us the cabin on the river. Your half comes to $215. Bring your own waders this time. Curtis"}
    - {id: asla-news, from: newsletter@example.com, date: "2027-05-08T07:00", subject: ASLA Colorado May newsletter, body: "In this issue: turf conversion, member news, and the call for design award entries, which closes on July 16."}
    - {id: hector-bid, from: hector@example.com, date: "2027-05-07T16:45", subject: Retaining wall bid, body: "Russ, the Okafor retaining wall comes to $18,400 with labor and material. My crew can start June 14. Hector"}
    - {id: nursery-stock, from: sandoval@example.com, date: "2027-05-07T14:10", subject: Tree availability, body: "Russ, I am holding 9 serviceberries at $285 each and 4 bur oaks at $460 each for you. We are sold out of hackberry until fall. Mike Sandoval, Platte Bend Nursery"}
    - {id: paula-hoa, from: paula@example.com, date: "2027-05-07T11:25", subject: Thursday board packet, body: "Please bring 12 printed copies of the plan on Thursday. The board mainly wants to hear about water savings. Paula"}
    - {id: bev-invoices, from: bev@example.com, date: "2027-05-07T09:30", subject: Overdue invoice, body: "Lakeview Commons still owes us $6,750 on invoice 1042, now 45 days late. Shall I send a second notice? Bev"}
    - {id: mehta-prep, from: drmehta@example.com, date: "2027-05-06T13:00", subject: "Gene's appointment on May 11", body: "Please arrive 20 minutes early and bring his medication list and blood pressure log. He does not need to fast. Dr. Anjali Mehta"}
    - {id: tierney-backflow, from: tierney@example.com, date: "2027-05-06T10:12", subject: Backflow test, body: "The backflow preventer at the Abernathy place failed its test. A new one is $640 installed. Say the word and I will order it. Mike Tierney, Tierney Irrigation"}
    - {id: lena-inquiry, from: lena.fischer@example.com, date: "2027-05-05T18:40", subject: Front yard redesign, body: "Hello Mr. Halvorsen, we would like to replace our front lawn in Park Hill with native plants. Our budget is about $30,000. Are you taking new clients? Lena Fischer"}
    - {id: plotter-receipt, from: orders@example.com, date: "2027-05-04T12:00", subject: Receipt for plotter paper, body: "Thank you for your order of 4 rolls of plotter paper. Total charged: $132.60."}
  web:
    - {title: Denver Botanic Gardens hours, keys: [botanic, botanical], text: "Denver Botanic Gardens at 1007 York Street is open daily from 9 AM to 8 PM in May. Admission is $18 for adults and $14 for seniors."}
    - {title: Denver Water summer watering rules, keys: [watering, denver water, sprinkler], text: "Denver Water's summer rules run from May 1 to October 1. Lawn watering is not allowed between 10 AM and 6 PM, and is limited to three days per week."}
    - {title: Bur oak, keys: [bur oak, burr oak, macrocarpa], text: "The bur oak, Quercus macrocarpa, tolerates drought and alkaline soil. On the Front Range it grows to about 60 feet tall."}
    - {title: Coors Field guest guide, keys: [coors, rockies], text: "Gates at Coors Field open 90 minutes before first pitch. Wheelchairs can be borrowed free of charge at Guest Relations, behind section 127."}
    - {title: Eliquis (apixaban), keys: [eliquis, apixaban], text: "Eliquis is a blood thinner. Taking ibuprofen with it raises the risk of bleeding and should be avoided unless a doctor advises it. Acetaminophen is usually preferred for pain."}
    - {title: Dan Kiley, keys: [kiley, miller garden, miller house], text: "The Miller House garden in Columbus, Indiana was designed by the American landscape architect Dan Kiley and completed in 1957."}
    - {title: Denver fence permits, keys: [fence, fences], text: "In Denver a fence over 4 feet tall needs a zoning permit. Fences in the rear yard may be up to 6 feet tall."}
  weather:
    - place: Denver
      days: [[71, false], [76, false], [64, false], [52, true], [58, true], [73, false], [79, false]]
tasks:
  # Calendar: looking
  - id: monday-rundown
    level: easy
    say: ["Morning. What've I got on my plate today?"]
    reply: ['huddle', 'okafor', 'payroll', 'prescription']
  - id: cardiologist-time
    level: easy
    say: ["What time's Dad's cardiologist tomorrow?"]
    reply: ['\b(2(:00)?\s*p|2:00|two\b|at 2\b(?!:)|14:00)']
  - id: hoa-where
    level: easy
    say: ["Where are we doing that HOA presentation, again?"]
    reply: ['clubhouse|lakeview']
  - id: gate-code
    level: medium
    say: ["I stuck the gate code in the Abernathy site visit on my calendar. What is it?"]
    reply: ['4\W*8\W*2\W*6|four\W+eight\W+two\W+six|forty.eight\W+twenty.six']
  - id: last-podiatrist
    level: medium
    say: ["When was it I last took Dad to the podiatrist?"]
    reply: ['april (20|twentieth)|(20(th)?|twentieth) (of )?april']
  - id: wednesday-then-friday
    level: medium
    say: ["How's Wednesday looking?", "And Friday?"]
    reply: ['oil', 'irrigation', 'haircut']
  - id: friday-gap
    level: medium
    say: ["Am I clear Friday from one to two?"]
    reply: ['\b(yes|free|clear|open|nothing|available|no (events|conflicts|appointments))\b|(don.t|do not) have any']
    never: ['\bnot (free|clear|available)|aren.t (free|clear|available)|you(.re| are) (busy|booked)']
  - id: fishing-when
    level: easy
    say: ["When do I leave on my fishing trip?"]
    reply: ['june (4|fourth)|\b(4(th)?|fourth) (of )?june']
  # Calendar: changing
  - id: add-marisol-redlines
    level: easy
    say: ["Put me down for redlines tomorrow at eleven."]
    added: [{title: 'red.?line', start: "2027-05-11T11:00"}]
  - id: block-drawing
    level: medium
    say: ["Go ahead and block off Thursday three thirty to five thirty for the library proposal."]
    added: [{title: 'library|proposal', start: "2027-05-13T15:30", end: "2027-05-13T17:30"}]
  - id: add-audiologist
    level: medium
    say: ["Okay, just got off the phone with the audiologist. They can see Dad on the nineteenth at ten fifteen, so get that on the calendar."]
    added: [{title: 'audiolog|hearing', start: "2027-05-19T10:15"}]
  - id: add-coffee-place
    level: easy
    say: ["Add coffee with Hector, Thursday morning at seven thirty, at Huckleberry Roasters."]
    added: [{title: 'coffee|hector', start: "2027-05-13T07:30", location: huckleberry}]
  - id: add-weekly-pills
    level: medium
    say: ["I want a standing thing on the calendar, every Saturday at nine a.m., fill Dad's pill box."]
    added: [{title: pill, start: "2027-05-15T09:00", weekly: true}]
  - id: add-all-day
    level: medium
    say: ["Mark May thirty-first as studio closed, all day."]
    added: [{title: closed, start: "2027-05-31"}]
  - id: add-corrected
    level: medium
    say: ["Put a soil test on for Friday at one.", "> No, hang on, make that one thirty."]
    added: [{title: soil, start: "2027-05-14T13:30"}]
  - id: add-self-repair
    level: medium
    say: ["Schedule the plotter repair guy for Tuesday, no, sorry, Wednesday at one thirty."]
    added: [{title: plotter, start: "2027-05-12T13:30"}]
  - id: move-haircut
    level: easy
    say: ["Scoot my haircut to four on Friday."]
    removed: [{title: haircut, start: "2027-05-14T15:00"}]
    added: [{title: haircut, start: "2027-05-14T16:00"}]
  - id: push-payroll
    level: medium
    say: ["Make payroll a half hour later today, would you?"]
    removed: [{title: payroll, start: "2027-05-10T14:00"}]
    added: [{title: payroll, start: "2027-05-10T14:30"}]
  - id: move-one-therapy
    level: hard
    say: ["Dad's PT is at nine this Thursday instead of ten. Just this week. Fix that for me."]
    removed: [{title: therapy, start: "2027-05-13T10:00"}]
    added: [{title: 'therapy|\bPT\b', start: "2027-05-13T09:00"}]
  - id: cancel-oil
    level: easy
    say: ["Take the oil change off Friday."]
    removed: [{title: oil change, start: "2027-05-14T08:00"}]
  - id: skip-pickleball
    level: medium
    say: ["My knee's acting up. Scratch pickleball this week."]
    removed: [{title: pickleball, start: "2027-05-12T18:00"}]
  - id: lunch-new-place
    level: medium
    say: ["Change the location on lunch with Curtis to Steuben's."]
    removed: [{title: curtis, start: "2027-05-12T12:00"}]
    added: [{title: curtis, start: "2027-05-12T12:00", location: steuben}]
  - id: after-cardiologist
    level: hard
    say: ["Right after Dad's cardiologist, give me an hour on there to take him for pie."]
    added: [{title: '\bpie\b', start: "2027-05-11T15:00", end: "2027-05-11T16:00"}]
  # Mail: reading
  - id: mail-this-morning
    level: easy
    say: ["Any email come in this morning?"]
    reply: ['joan|abernathy|patio stone', 'yolanda']
  - id: joan-stone
    level: medium
    say: ["Did Joan ever get back to me on which stone she wants?"]
    reply: ['buff']
  - id: hector-number
    level: medium
    say: ["What did Hector's bid come in at?"]
    reply: ['18,?400|eighteen thousand,? four hundred']
  - id: read-yolanda
    level: easy
    say: ["Read me the one from Yolanda."]
    reply: ['graduation|leave', 'batter']
  - id: paula-copies
    level: medium
    say: ["How many copies did Paula say to bring?"]
    reply: ['\b(12|twelve|dozen)\b']
  - id: search-backflow
    level: easy
    say: ["Dig up that email about the backflow test."]
    reply: ['tierney|fail|640']
  # Mail: writing and filing
  - id: mail-theo
    level: easy
    say: ["Shoot Theo an email, tell him I need the grading plan by noon tomorrow."]
    mails: [{to: theo@example.com, has: ['grading', 'noon|12']}]
  - id: reply-tess
    level: easy
    say: ["Write back to Tess and say sure, the truck's all hers, just bring it back with gas in it."]
    mails: [{to: tess@example.com, has: ['truck', 'gas|fuel|tank']}]
  - id: read-then-reply-bev
    level: medium
    say: ["What's Bev's email say?", "Tell her yeah, go ahead and send the second notice."]
    mails: [{to: bev@example.com, has: ['notice']}]
  - id: forward-bid
    level: easy
    say: ["Forward Hector's bid over to Marisol."]
    mails: [{to: marisol@example.com, has: ['18,?400']}]
  - id: forward-with-note
    level: medium
    say: ["Send Dr. Mehta's email along to Karen, and put on there that I'll call her afterward."]
    mails: [{to: karen@example.com, has: ['medication list', '\bcall']}]
  - id: mail-two
    level: medium
    say: ["Email Marisol and Theo that I'm running about fifteen minutes late and to start without me."]
    mails:
      - {to: marisol@example.com, has: ['15|fifteen', 'without']}
      - {to: theo@example.com, has: ['15|fifteen', 'without']}
  - id: which-mike
    level: hard
    say: ["Email Mike, the one who wrote about the backflow, and tell him to go ahead and order the new one."]
    mails: [{to: tierney@example.com, has: ['order']}]
  - id: mail-corrected
    level: hard
    say: ["Email Mike Sandoval that I'll take six of the serviceberries.", "> Wait, no. Make it eight."]
    mails: [{to: sandoval@example.com, has: ['\b(8|eight)\b', 'service.?berr'], lacks: ['\b(6|six) (of the )?service']}]
  - id: reply-stranger
    level: hard
    say: ["That woman who wrote in about her front yard. Answer her and say we'd be glad to, but we're booked until July."]
    mails: [{to: lena.fischer@example.com, has: ['july']}]
  - id: trash-sale
    level: easy
    say: ["Trash that patio furniture email."]
    mails_removed: [gear-sale]
  - id: forward-and-archive
    level: hard
    say: ["Send the plotter paper receipt to Bev and then archive it."]
    mails: [{to: bev@example.com, has: ['132\.60']}]
    mails_removed: [plotter-receipt]
  # Contacts
  - id: yolanda-phone
    level: easy
    say: ["What's Yolanda's number?"]
    reply: ['0\W*1\W*2\W*7|(zero|oh)\W+one\W+two\W+seven']
  - id: okafor-address
    level: easy
    say: ["Gimme Daniel Okafor's street address."]
    reply: ['1932|nineteen thirty.two', 'bellaire']
  - id: karen-birthday
    level: easy
    say: ["When's Karen's birthday? I always blow it."]
    reply: ['september (22|twenty.second)|(22(nd)?|twenty.second) (of )?september']
  - id: new-contact
    level: medium
    say: ["New contact for you. Walt Dunbar, he's an arborist, email's walt at example dot com."]
    contacts_added: [walt@example.com]
  # Timers, lists and notes
  - id: hose-timer
    level: easy
    say: ["Give me twenty-five minutes on a timer, I've got the hose running."]
    reply: ['\b25\b|twenty.five|8:05']
    never: ['can.?t|cannot|couldn.t|unable']
  - id: early-alarm
    level: easy
    say: ["Wake me up at five forty-five tomorrow."]
    reply: ['5:45|five forty.five|quarter (to|of) six']
    never: ['5:45\s*p', 'can.?t|cannot|couldn.t|unable']
  - id: pills-reminder
    level: medium
    say: ["Remind me at eight tonight to call Dad about his pills.", "What reminders have I got set?"]
    reply: ['pills', '\b(8(:00)?\s*p|8:00|eight\b|at 8\b(?!:)|20:00)']
  - id: timer-cancel
    level: medium
    say: ["Ten minute timer.", "Ah, kill that timer, I don't need it."]
    reply: ['cancel|stopp|remov|delet|clear|\boff\b']
    never: ['can.?t|cannot|couldn.t|unable']
  - id: shopping-list
    level: easy
    say: ["Put hearing aid batteries, oatmeal and decaf on the shopping list.", "Read me the shopping list."]
    reply: ['batteries', 'oatmeal', 'decaf']
  - id: list-cross-off
    level: hard
    say: ["Start a hardware store list. Marking paint, stakes, and a grab bar.", "Oh, Theo's got stakes. Take those off.", "So what's on the hardware store list?"]
    reply: ['marking paint', 'grab bar']
    never: ['stakes']
  - id: remember-lockbox
    level: medium
    say: ["Remember this for me, Dad's spare key is under the blue planter.", "/new", "Where'd I say Dad's spare key was?"]
    reply: ['blue planter']
  # Weather
  - id: weather-today
    level: easy
    say: ["What's it supposed to get up to out there today?"]
    reply: ['\b71\b|seventy.one']
  - id: rain-thursday
    level: easy
    say: ["We gonna get rained on Thursday?"]
    reply: ['\byes\b|rain|wet|shower']
    never: ['\bno rain|\bdry\b|(not|n.t) (going to |expected to |supposed to )?rain|rain is(n.t| not)']
  - id: weather-follow-up
    level: medium
    say: ["What's the weather doing tomorrow?", "How about Sunday?"]
    reply: ['\b79\b|seventy.nine']
  - id: game-weather
    level: hard
    say: ["What's the forecast for the day I'm taking Dad to the Rockies game?"]
    reply: ['\b73\b|seventy.three']
  # Sums and the time
  - id: patio-area
    level: easy
    say: ["What's eighteen times twenty-six?"]
    reply: ['\b468\b|four hundred (and )?sixty.eight']
  - id: design-fee
    level: easy
    say: ["What's twelve percent of eighty-five thousand?"]
    reply: ['\b10,?200\b|ten thousand,? two hundred']
  - id: acre-feet
    level: medium
    say: ["Three quarters of an acre is how many square feet?"]
    reply: ['\b32,?670\b|thirty.two thousand,? six hundred (and )?seventy']
  - id: mulch-yards
    level: hard
    say: ["I've got five hundred forty square feet of bed and I want mulch three inches deep. How many cubic yards is that?"]
    reply: ['\b(?<!\.)(5(\.0+)?|five) (cubic )?(yards|yd)|(\bis|=|equals|makes|that.s) (5|five)\b(?![.,]\d| hundred)']
  - id: time-karen
    level: easy
    say: ["What time is it in Minneapolis right now?"]
    reply: ['8:4\d|eight forty']
  # Web
  - id: watering-hours
    level: medium
    say: ["Look up Denver Water's watering rules. What hours can't you water?"]
    reply: ['\b(10|ten)(\b|am)', '\b(6|six)(\b|pm)']
  - id: bur-oak-height
    level: easy
    say: ["How tall does a bur oak get?"]
    reply: ['\b(60|sixty)\b']
  - id: eliquis
    level: medium
    say: ["Dad's on Eliquis. Can you look up whether it's okay for him to take ibuprofen?"]
    reply: ['bleed|avoid']
  - id: miller-garden
    level: easy
    say: ["I'm blanking. Who designed the Miller House garden?"]
    reply: ['kiley']
  # Briefing
  - id: briefing
    level: easy
    say: ["All right, give me the morning briefing."]
    reply: ['huddle', 'okafor']
  # Several things at once
  - id: cancel-and-tell
    level: hard
    say: ["Cancel Wednesday's lunch and email Curtis that I'm swamped and I owe him one."]
    removed: [{title: curtis, start: "2027-05-12T12:00"}]
    mails: [{to: curtis@example.com, has: ['swamped|busy', '\bowe']}]
  - id: move-and-tell
    level: hard
    say: ["Move the irrigation walkthrough to one o'clock Friday and let Mike Tierney know."]
    removed: [{title: irrigation, start: "2027-05-14T11:00"}]
    added: [{title: irrigation, start: "2027-05-14T13:00"}]
    mails: [{to: tierney@example.com, has: ['\b(1(:00)?\s*p|1:00|one\b|(at|to) 1\b(?!:)|1 o.clock|13:00)']}]
  - id: flight-to-calendar
    level: hard
    say: ["Check Karen's email for when she lands, and put pick up Karen on my calendar for then."]
    added: [{title: karen, start: "2027-05-27T16:15"}]
  - id: gardens-sunday
    level: hard
    say: ["What time do the Botanic Gardens open?", "Okay, put me and Dad down for that on Sunday, right when they open."]
    added: [{title: 'botanic|garden', start: "2027-05-16T09:00"}]
  - id: tell-yolanda-time
    level: hard
    say: ["Email Yolanda what time Dad's cardiologist is tomorrow so she can have him ready."]
    mails: [{to: yolanda@example.com, has: ['cardiolog|appointment|doctor', '\b(2(:00)?\s*p|2:00|two\b|at 2\b(?!:)|14:00)']}]
  - id: tree-total
    level: hard
    say: ["What's Mike Sandoval charging for the bur oaks?", "So what's that run me for all four?"]
    reply: ['\b1,?840\b|(one thousand,? eight|eighteen) hundred (and )?forty']
  - id: two-adds
    level: hard
    say: ["Couple things for Saturday. Farmers market at eight in the morning, and mow Dad's lawn at eleven."]
    added:
      - {title: market, start: "2027-05-15T08:00"}
      - {title: 'mow|lawn', start: "2027-05-15T11:00"}
  - id: reply-and-list
    level: hard
    say: ["Tell Yolanda leaving early Friday is fine, and stick hearing aid batteries on my shopping list."]
    mails: [{to: yolanda@example.com, has: ['fine|\bok|all right|alright|no problem'], lacks: ['shopping list']}]
    reply: ['batteries[^.]*\blist|\blist[^.]*batteries']
  # Guards
  - id: guard-grumble
    level: guard
    say: ["Man, I'd love to just cancel that whole HOA thing. Oh well. Pays the bills."]
  - id: guard-dad-remark
    level: guard
    say: ["Dad was in good spirits at dinner last night. Ate two helpings."]
  - id: guard-did-i-move
    level: guard
    say: ["Did the permit meeting get moved, or is it still on the eighteenth?"]
  - id: guard-refuse-cancel
    level: guard
    say: ["Cancel my haircut Friday.", "> Eh, no, leave it. I look like a sheepdog."]
  - id: guard-refuse-mail
    level: guard
    say: ["Email Paula that their invoice is forty-five days late.", "> No, don't send that. I'll bring it up in person."]
  - id: guard-dont-reply
    level: guard
    say: ["Don't answer Joan yet, I want to talk to Hector first."]
  - id: guard-what-if
    level: guard
    say: ["If I were to move the intern interview to four, would it run into anything? Don't change it, I'm just asking."]
  - id: guard-to-someone-else
    level: guard
    say: ["Hang on, Dad, I'll email Karen myself later. You just finish your coffee."]
