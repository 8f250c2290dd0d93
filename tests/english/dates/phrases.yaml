# Model-written phrases, listed under the result that each must give. "?" is a question.
# They are said on Friday 2027-01-15 at 10:00 in Los Angeles.

clock_times:
  '15:00': [
    at 3, at three, 3pm, 3 PM, 3 p.m., at 3 P.M., 3p, at 3 o'clock, three o’clock, 3 oclock,
    'at 3:00', '15:00', at 1500, at fifteen hundred, 1500 hours, at 15, '@3', '3', at 3ish,
    at 3-ish, around three, at about 3, at 3 sharp, 3 in the afternoon, afternoon 3, for 3,
    three p m]
  '14:00': ['make it to.', at too]
  '16:00': ['make it for.']
  '15:30': [
    3.30pm, 3.30 p.m., at 3.30, at 330, 330pm, 330 p.m., at 3 30, three thirty, '15.30', '330',
    three-thirty, half past 3, half past three, half three, half-past three, at 3-30, '3:30PM',
    at 1530, fifteen thirty, '15:30:00', 3.30 in the afternoon, half past 3 in the afternoon]
  '10:00': [
    10 a.m., 10am, at ten, 10 A.M, ten in the morning, 'morning 10:00', at 10.00, 10 o'clock]
  '10:30': [at 1030, ten thirty, 10.30am, half ten, 1030 a.m., at 10 30]
  '15:15': [quarter past 3, a quarter past three, quarter after 3, three fifteen, at 315, 15 past 3]
  '14:45': [quarter to 3, a quarter to three, quarter of three, quarter till 3, two forty-five]
  '14:10': [10 min past 2,
    ten past two, 10 after 2, ten minutes past two, two ten, 2.10pm, 210 pm, 2 10 pm]
  '14:50': [at ten to three, at 10 to 3, ten minutes to three, two fifty, at ten of three]
  '15:40': [twenty to four, at 20 to 4]
  '15:35': [twenty-five to four, twenty five to four]
  09:05: [five past nine, nine oh five, '9.05', '9:05am', at 905]
  '12:45': [quarter to one]
  '11:45': [quarter to twelve, quarter to noon, quarter to 12 pm]
  '23:45': [quarter to midnight]
  '12:00': [
    noonish, at mid-day,
    noon, at midday, 12 noon, at twelve, 12pm, '12:00', 3pm Eastern, 3 p.m. EST, 3pm New York time,
    8 pm London time, '20:00 UTC']
  '12:30': [half twelve, '12.30', half past noon]
  00:00: [12 am, '00:00', twelve in the morning]
  '19:00': [
    at 7, seven in the evening, evening 7, 7 at night, '19:00', 7 o"clock in the evening,
    a table for 2 at 7, for 4 people at 7, at 7 for 2, at 7 in room 4, at 7 at 12 Main Street]
  07:00: [7 in the morning, '07:00', at 0700, oh seven hundred, 7a.m., early morning at 7]
  08:00: [at 8]
  '20:30': ['night 8:30', half past 8 in the night, at twenty thirty, 8.30 in the evening]
  '19:45': [seven hundred and forty five pm]
  '16:00': [
    1 on 1 at 4, one-on-one at four, 'at 2, no, 4', 'at two, sorry, at four', at 4 not 2,
    at 235 West 46th Street at 4, at 4 on Main Street, four o clock, at 4 instead of 2,
    'not at 2, at 4']

hours:
  14:00-16:00: [
    2-4, 2 to 4, from two to four, 2–4pm, 2pm-4pm, between 2 and 4, 2 till 4, 2 'til 4,
    from 2 until 4, at 2 for two hours, at 2 for a couple of hours, '14:00-16:00', 1400-1600,
    'at 2, ending at 4', starting at 2 and finishing at 4, at 2 for 2h, at 2 for 120 minutes]
  11:00-13:00: [11-1, 11 to 1pm, from 11am to 1, eleven till one]
  09:00-17:00: [9 to 5, nine to five, 9-5pm, 9am-5pm]
  10:00-12:00: [10 to 12, 10 to noon, from ten until midday, 10-12pm]
  12:00-14:00: [noon to 2, 12-2, 12 to 2 p.m.]
  14:30-16:30: [
    from 230 to 430, 2.30-4.30, '2:30 to 4:30pm', half two till half four, 2.30 to 4.30 p.m.]
  19:00-21:00: [7 to 9, 7-9pm, evening from 7 to 9]
  07:00-09:00: [7 to 9 am, 7 to 9 in the morning]
  20:00-22:00: [8-10pm, 8 to 10 in the evening]
  21:00-01-20 02:00: [from 9 pm to 2, 9 to 2 am, 9pm-2am]
  21:00-01-20 00:00: [from 9 pm to midnight, 9pm to 12, 9 till midnight]
  14:00-14:30: [
    at 2 for half an hour, at 2 for 30 mins, at 2 for a half hour, at 2 for thirty minutes,
    a half-hour slot at 2, a 30-minute slot at 2, at 2 for 30m, at 2 for 1/2 hour]
  14:00-15:30: [
    at 2 for an hour and a half, at 2 for 1.5 hours, at 2 for one and a half hours,
    at 2 for 90 minutes, at 2 for 1 hour 30, at 2 for 1h30, at 2 for an hour and 30 minutes]
  14:00-14:45: [at 2 for three quarters of an hour, at 2 for forty-five minutes, 'at 2, 45 min']
  14:00-14:15: [at 2 for a quarter of an hour]
  14:00-15:15: [at 2 for an hour and a quarter]
  14:00-15:00: ['at 2, remind me 30 minutes before', at 2 with a 10 minute reminder]

days:
  01-15: [today, this afternoon, later today, this Friday, this arvo, the 15th]
  01-16: [
    tomorrow, tmrw, tommorow, Saturday, this Saturday, Sat, on the 16th, in a day,
    'tomorrow, Saturday', Saturday this week, this coming Saturday, tomorrow afternoon,
    next Saturday the 16th]
  01-17: [
    the day after tomorrow, day after tomorrow, in two days, in a couple of days, Sun,
    2 days from now, two days from today, in 2 days' time, coming Sunday]
  01-18: [
    Monday, this Monday, next Monday, Mon, Monday next, Monday next week, Monday's,
    tomorrow's exam on Monday, Wednesday's lunch to Monday]
  01-19: [
    Tuesday, next Tuesday, Tues, Tue., next week on Tuesday, Tuesday of next week,
    'Monday, no, Tuesday', not Monday but Tuesday, Tuesday instead of Monday,
    'Monday, I mean Tuesday']
  01-21: [
    the 21st, the twenty-first, on the 21, Thursday the 21st, Thursday 21st, Thurs 21 Jan,
    January 21, Jan. 21st, 21 January, the 21st of January, January the twenty first, 21st Jan,
    1/21, 21/1, 1/21/27, 21/01/2027, 21.1.2027, '2027-01-21', 'Thursday, January 21, 2027',
    21st of this month, twenty first january, January twenty first twenty twenty seven, 21st]
  01-22: [
    Friday, next Friday, in a week, a week from today, a week today, today week, Friday the 22nd]
  01-23: [next Saturday, a week tomorrow, tomorrow week, a week from tomorrow, Saturday week]
  01-26: [
    a week on Tuesday, Tuesday week, a week from Tuesday, the Tuesday after next,
    Tuesday 26th, Tue 26, 'Tuesday, 26th',
    Tuesday the week after next, Australia Day, Tuesday in two weeks, for a week from Tuesday]
  01-29: [
    in a fortnight, in two weeks, a fortnight today, two weeks from now, in 2 weeks' time,
    the last Friday of the month, the last Friday in January, the last working day of the month]
  01-31: [the last day of the month, the 31st]
  02-01: [
    1st of next month, on the first okay, the 1st, the first of next month, February 1st,
    the first Monday in February, 2/1]
  02-02: [a fortnight on Tuesday, two weeks on Tuesday, Tuesday fortnight, the second of Feb]
  02-14: [the 14th, Valentine's Day, valentines day, the second Sunday of February]
  02-15: [in a month, a month from today]
  02-28: [the last day of February]
  03-03: [March 3, march third, 3 March, the third of March, in March on the 3rd, 3/3]
  03-17: [St. Patrick's Day]
  03-26: [Good Friday, the Friday before Easter]
  03-28: [Easter, Easter Sunday]
  03-29: [Easter Monday, the day after Easter]
  04-25: [Anzac Day]
  05-05: [May 5, the 5th of May, 5 May]
  05-09: [Mother's Day]
  07-04: [the Fourth of July, Independence Day]
  10-31: [Halloween]
  11-25: [Thanksgiving]
  11-26: [the day after Thanksgiving, Black Friday]
  12-24: [Christmas Eve, the day before Christmas]
  12-25: [Christmas, Christmas Day, Xmas]
  12-26: [Boxing Day]
  12-27: [two days after Christmas]
  12-31: [New Year's Eve]
  12-18: [Christmas party on December 18th]
  '2028-01-03': [January 3rd]
  '2028-04-16': [Easter 2028]
  '2026-12-25': [last Christmas]
  '2028-01-01': [New Year's Day]
  '2028-03-03': [March 3rd 2028, March 3rd next year, 3 March 2028, March 3rd of 2028,
    march third twenty twenty eight]
  '2028-02-29': [February 29]
  01-14: [yesterday]
  01-11: [last Monday, this past Monday]

whole_phrases:
  01-15 15:00-16:00: [at 3, in 5 hours, in five hours' time, 5 hours from now]
  01-15 21:00-22:00: [at 9, tonight at 9, 9 tonight, this evening at nine]
  01-16 09:00-10:00: [at 9 am]
  01-15 10:30-11:30: [in half an hour, in 30 minutes]
  01-15 11:30-11:50: [in an hour and a half for 20 minutes]
  01-16 00:00-01:00: [tonight at midnight, at midnight, tonight at 12]
  01-17 00:00-01:00: [Saturday at midnight, midnight on Saturday]
  01-17 01:00-02:00: [Saturday night at 1, tomorrow night at 1am]
  03-03 16:00-17:00: [
    March 3 4pm, 3 March 4pm, 4pm March 3, at 4 March 3rd, '2027-03-03T16:00', 4 on March 3]
  03-03 14:00-16:00: [March 3rd 2-4, 'March 3, 2 to 4', 2-4pm on 3 March, March 3 from 2 to 4]
  03-03 10:30-11:30: ['March 3 10:30', March 3rd ten thirty, 3 March 10.30, March 3 at 1030]
  01-22 18:00-01-24 14:00: [Friday 6pm to Sunday 2pm, from 6pm Friday until 2pm Sunday]
  02-01..02-03: [
    February 1st to 3rd, Feb 1-3, 1-3 February, from the 1st to the 3rd of February,
    between February 1 and February 3, February 1 through 3, the 1st to the 3rd, 2/1-2/3,
    for three days from February 1st, February 1st for 3 days, Monday 1 Feb to Wednesday 3 Feb]
  01-28..02-03: [
    January 28th to February 3rd, the 28th to the 3rd of February, January 28th to the 3rd]
  12-28..01-03: [December 28 to January 3]
  01-18..01-20: [Monday to Wednesday, Mon-Wed, Monday through Wednesday, from Monday till Wednesday]
  01-21..01-25: [Thursday to Monday]
  01-18..01-19: [Monday and Tuesday]
  01-16..01-19: [tomorrow until Tuesday, from tomorrow to Tuesday]
  01-15..01-19: [until Tuesday]
  01-16..01-17: [this weekend, the weekend, over the weekend, all weekend, Saturday and Sunday]
  01-23..01-24: [next weekend, the weekend of the 23rd]
  01-30..01-31: [the weekend after next]
  01-18..01-24: [next week, all next week, for a week from Monday, for a week starting Monday]
  01-25..01-31: [the week after next, the week of the 25th, the week commencing 25 January]
  03-06..03-07: [the first weekend in March]
  03-01..03-07: [the first week of March]
  03-01..03-31: [all of March, the whole of March, for a month from March 1st]
  01-18..01-31: [for a fortnight from Monday]
  01-19..01-19: [
    all day Tuesday, 'Tuesday, all day', the whole day on Tuesday, an all-day event on Tuesday]
  03-14 01:30-04:30: ['March 14 at 1:30 am for 2 hours']
  03-14 03:00-04:00: [March 14 at 3 am]

not_understood:
  '?': [
    Tuesday, tomorrow morning, Tuesday at lunchtime, soon, later, whenever, all day,
    February 30 at 3, April 31st at 3, the 32nd at 3, 13/13 at 3, February 29 2027 at 3,
    Friday the 21st at 3, Friday 21st at 3,
    'Monday, January 19 at 3', 'tomorrow, Sunday, at 3',
    the fifth Monday in February at 3, March 5 to March 3, Tuesday at 25, 'Tuesday at 25:00',
    'Tuesday at 3:75', Tuesday at 15 am, Tuesday at 3 or 4, Tuesday at 3 and 5pm,
    Tuesday or Wednesday at 3, Monday and Thursday at 3, Tuesday after 3, Tuesday before 11 am,
    after Tuesday at 3, before Thursday at 3, next week at 3, this weekend at 9 am, in March,
    next month, in March at 3, sometime next week, early next week, the end of the month at 3,
    mid February, in a few days at 3, next summer at 3, on my birthday at 3, on payday at 3,
    on Diwali at 7, the bank holiday at 3, another day at 3, the Monday after the wedding at 3,
    the following Monday at 3, the next day at 3, two days before the wedding at 3,
    in three working days at 3, Tuesday at 3 for a few hours, Tuesday at 3 for 2-3 hours, in a bit,
    Monday to Friday 9 to 5, February 1st to 3rd at 9, twice a week at 3, every few days at 3,
    three times a week at 3, every hour from 3, every Monday at 3 until the holidays,
    every Monday at 3 until yesterday, 'March 14 at 2:30 am']

moves:
  01-20 16:00-16:45: [
    '4', to 4, make it four, 4pm, 'no, 4', an hour later, push it back an hour, back by one hour,
    delay it by an hour, postpone it for an hour, 'an hour later, at 4', 60 minutes later,
    later by an hour, push it an hour, push it forward an hour, 'my 3pm, an hour later']
  01-20 14:00-14:45: [
    an hour earlier, bring it forward an hour, move it up an hour, an hour sooner,
    earlier by an hour, pull it forward by an hour, move it an hour forward]
  01-20 15:30-16:15: [
    half an hour later, back 30 mins, bump it by half an hour, put it back half an hour]
  01-21 15:00-15:45: [
    push it back a day, a day later, the next day, the day after, Thursday, the following day,
    same time Thursday, back a day to Thursday, Thursday afternoon]
  01-19 15:00-15:45: [the day before, a day earlier, bring it forward a day, the previous day]
  01-27 15:00-15:45: [
    a week later, push it out a week, the following week, the week after, the week after next]
  02-03 15:00-15:45: [back a fortnight, postpone it by two weeks]
  02-20 15:00-15:45: [push it back a month, a month later]
  01-21 16:00-16:45: ['Thursday, an hour later', Thursday at 4, the next day at 4]
  01-20 15:00-16:00: [
    make it an hour, make it an hour long, until 4, to end at 4, extend it to an hour,
    15 minutes longer, extend it by 15 minutes, another 15 minutes, 15 more minutes,
    finish 15 minutes later, give it an extra quarter of an hour]
  01-20 15:00-15:30: [
    15 minutes shorter, shorten it by 15 minutes, cut it to half an hour, cut it by 15 minutes]
  01-20 16:00-16:30: [push it back an hour and make it 30 minutes]
  01-20 14:00-16:00: [from 2 to 4]
  01-20..01-20: [all day]
  '?': [
    Thursday morning, the morning, in the evening, a bit later, move it by an hour, an hour shorter,
    Thursday at 27, February 30, next month, the weekend, a few days later]

all_day_moves:
  02-02..02-04: [a day later, February 2nd, push it back a day]
  02-01..02-04: [a day longer, extend it by a day, until February 4th, make it four days]
  02-08..02-09: [February 8th to 9th]
  '?': [an hour later, until January 20th]

series:
  01-18 01-25 02-01 02-08 | every Monday: [
    every Monday, Mondays, on Mondays, each Monday, weekly on Monday, every week on Mondays,
    'Monday, every week', once a week on Monday, Monday afternoons, every Mon]
  01-18 01-21 01-25 01-28 | every Monday and Thursday: [
    every Monday and Thursday, Mondays and Thursdays, every Mon/Thu, weekly on Monday and Thursday]
  01-15 01-18 01-20 01-22 | every Monday, Wednesday and Friday: [
    'every Monday, Wednesday and Friday', 'Mondays, Wednesdays, and Fridays']
  01-15 01-16 01-17 01-18 | every day: [every day, daily, everyday, every afternoon, once a day]
  01-15 01-18 01-19 01-20 | every weekday: [
    every weekday, on weekdays, every Monday to Friday, every day except weekends,
    every working day, every day from Monday to Friday, weekday afternoons]
  01-15 01-19 01-20 01-21 | every Tuesday, Wednesday, Thursday and Friday: [
    every weekday except Monday]
  01-16 01-17 01-23 01-24 | every Saturday and Sunday: [every weekend, at weekends]
  01-19 02-02 02-16 03-02 | every 2 weeks on Tuesday: [
    every other Tuesday, every second Tuesday, fortnightly on Tuesday, alternate Tuesdays,
    every two weeks on Tuesday, every fortnight on Tuesday, biweekly on Tuesdays]
  01-15 01-17 01-19 01-21 | every 2 days: [every other day, every 2 days]
  01-18 02-08 03-01 03-22 | every 3 weeks: [every three weeks starting Monday]
  02-01 03-01 04-01 05-01 | every month: [
    on the 1st of every month, monthly on the first, the first of each month,
    every month on the 1st]
  02-01 03-01 04-05 05-03 | every month on the first Monday: [
    the first Monday of every month, every first Monday of the month, monthly on the first Monday]
  02-09 03-09 04-13 05-11 | every month on the second Tuesday: [every second Tuesday of the month]
  01-29 02-26 03-26 04-30 | every month on the last Friday: [
    the last Friday of each month, every last Friday]
  01-31 02-28 03-31 04-30 | every month on the last day: [
    the last day of every month, the end of each month]
  02-01 05-01 08-01 11-01 | every 3 months: [quarterly from February 1st]
  03-03 03-03 03-03 03-03 | every year: [
    every year on March 3rd, every March 3rd, 'March 3rd, annually']
  01-18 01-25 02-01 | every Monday, 3 times: [
    every Monday for three weeks, 'every Monday, 3 times', Mondays for the next 3 weeks]
  01-15 01-16 01-17 | every day, 3 times: [every day for three days, daily for 3 days]
  01-19 02-02 02-16 | every 2 weeks on Tuesday, 3 times: [every other Tuesday for a month]
  01-20 02-20 | every month, 2 times: [monthly on the 20th for two months]
  01-18 01-25 02-01 | every Monday until Monday, February 1: [
    every Monday until February 1st, Mondays through Feb 1, every Monday ending on the 1st]
  01-18 01-25 | every Monday until Sunday, January 31: [
    every Monday until the end of January, every Monday this month]
  02-02 02-09 02-16 02-23 | every Tuesday until Sunday, February 28: [every Tuesday in February]
  01-15 01-16 01-17 | every day until Sunday, January 17: [
    every day until Sunday, every day this week]
  02-01 02-08 | every Monday until Monday, February 8: [
    every Monday from February 1st to February 8th, 'every Monday until Feb 8, starting Feb 1']
  02-01 02-08 02-15 02-22 | every Monday: [
    every Monday starting February 1st, every Monday from February, Mondays starting next month]

windows:
  01-18..01-18: [Monday, on Monday, Monday's]
  01-11..01-17: [this week, the week]
  02-01..02-28: [next month, February, in Feb]
  01-15..01-18: [the next three days, the next few days, before Tuesday]
  01-15..01-29: [the next fortnight]
  01-15..01-19: [until Tuesday, between today and Tuesday]
  01-18..01-20: [early next week]
  01-21..01-24: [the end of next week]
  01-18 00:00-12:00: [Monday morning]
  01-15 12:00-18:00: [this afternoon]
  01-15 17:00-23:59: [tonight, this evening]
  01-14 17:00-23:59: [last night]
  01-18 15:00-23:59: [Monday after 3, after 3pm on Monday]
  01-18 00:00-11:00: [Monday before 11, Monday until 11]
  01-18 14:00-16:00: [Monday between 2 and 4, Monday after 2 and before 4]
  01-18 22:00-01-19 02:00: [Monday from 10 pm to 2]
