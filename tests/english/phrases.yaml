# Model-written phrases, listed under the result that each must give.

addresses:
  jo.ng@example.com:
    - her address is jo dot ng at example dot com
    - jo dot ng at example dot com
    - Jo dot NG at Example dot com.
    - jo.ng at example.com
    - Jo.Ng@Example.com.
    - jo.ng @ example.com
    - <jo.ng@example.com>
    - mailto:jo.ng@example.com
    - "'jo.ng@example.com'"
    - Jo, dot, Ng, at example, dot com
    - j o dot n g at example dot com
    - J-O dot N-G at example.com
    - J. O. dot N. G. at example.com
    - j for juliet, o for oscar, dot ng at example dot com
    - write to Jo at jo.ng@example.com
    - write to Jo at jo dot ng at example dot com and say hi
    - her email is Jo Ng at jo.ng@example.com
    - it's jo period ng at example period com, all lowercase
    - jo full stop ng at example dot com
    - meet at noon and tell jo dot ng at example dot com
  jong@example.com:
    - her address is Jo Ng at example.com
    - It's Jo Ng at example dot com
    - jong, all one word, at example dot com
    - J O N G at example dot com
    - J.O.N.G. at example.com
    - her address is actually jong at example dot com
  jo_ng@example.com: [jo underscore ng at example dot com, jo under score ng at example.com]
  jo-ng@mail.example.co.uk: [jo dash ng at mail dot example dot co dot uk]
  jo+bills@example.com: [jo plus bills at example dot com]
  sam99@example.com:
    [sam ninety nine at example dot com, Sam 99 at example.com, sam nine nine at example dot com]
  sam1984@example.com: [sam nineteen eighty four at example dot com]
  anna@example.com: [a double n a at example dot com, tell Anna at example dot com]
  first.last@example.com: [first.last@example.com, first dot last at example dot com]
  one@example.com: [one@example.com]
  j.r.r@example.com: [j.r.r@example.com, j.r.r at example.com]
  me@example.com: [my address is me at example dot com]
  dot@example.com: [write to Dot at example dot com]
  o'neil@example.com: [o'neil@example.com]
  jo@gmail.com: [jo at g mail dot com, Jo at G-mail.com]
  jo@example.com sam@example.org:
    - jo@example.com, sam@example.org
    - jo at example dot com and sam at example dot org
  "":
    - meet at noon
    - meet at 3.30 on the dot
    - lunch at 12.30pm
    - see you at St. Mary's
    - she works at example.com
    - have a look at example dot com
    - the tickets are at example.com
    - I'm at home. Come over
    - jo at example

phones:
  "4155550134":
    - four one five five five five zero one three four
    - four one five, five five five, oh one three four
    - 415 triple five oh one three four
    - her number is 4155550134.
  415-555-0134: [it's 415-555-0134, 415-555-0134 and jo1234567@example.com]
  (415) 555-0134: [call (415) 555-0134]
  +1 415 555 0134: [+1 415 555 0134, plus 1 415 555 0134]
  "07700900123": [oh double seven double oh nine double oh one two three]
  "": [at 3 30, room 1204, "oh, 2 or 3"]

spellings:
  Shayne:
    - no, S H A Y N E
    - S-H-A-Y-N-E
    - it's s h a y n e
    - S. H. A. Y. N. E.
    - S, H, A, Y, N, E
    - it's a S H A Y N E
    - capital S, H as in hotel, A, Y for yankee, N, E
  Anne: [A N N E, A double N E]
  Ng: [that's N G, N-G]
  Jo Ng: [J O space N G]
  "": [J. R. Smith, am I a member, plan B, I'd a word with Sam]

# Who is found in the book of test_names.py.
names:
  Lori Chen: [lori, laurie, lorry, lorie, laurie chen, lori chan, chen]
  Sean Murphy: [shawn, shaun, sean murphey]
  Geoff Stephens: [jeff, jeff stevens]
  Kristin Olsen: [kristen, christin, kristen olson]
  José Núñez: [jose, jose nunez]
  Marianne Dubois: [mary anne dubois, marianne du bois]
  Anne-Marie McDonald: [annemarie, anne marie, ann marie, macdonald]
  Siobhan O'Neil: [oneil, o neill, siobhan]
  Robert Tanaka: [rob, bob, bobby, bob tanaka, robert t]
  Mike Adeyemi: [michael]
  Dr. Priya Patel: [patel, preeya]
  Jon Park, John Wu: [jon]
  John Wu, Jon Park: [john]
  Samantha Reyes, Samuel Okoro: [sam, sammy]
  Margaret Liu: [peg, gran]
  田中 由紀: [yuki, yuki tanaka]
  中村 恵子: [keiko, keiko nakamura]
  Søren Łukasz: [soren, søren, lukas]
  Gareth Moss:
    - brightwater plumbing
    - brightwater
    - bright water plumbing
    - gareth at brightwater
    - moss from brightwater plumbing limited
  Gareth Nye: [the chen group, gareth from chen group]
  Catherine Obi, Kathryn Doyle: [catherine]
  Kathryn Doyle, Catherine Obi: [kathryn, katharine]
  "": [victor, lori murphy, dr, paul, nancy, jan, zed, the, victor at brightwater]
