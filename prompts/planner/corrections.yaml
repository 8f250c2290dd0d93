# What a model is told, once, when its output cannot be used.
claim: Nothing was sent or changed by you. Reply again without saying that it was.
form: Write it again as plain sentences, with no subject line and no blanks to fill in.
invention: I did not mention {words}. Write it again without that.
length: Write it again, much shorter.
unchanged: That is the same text. Write it again with my change made.
arguments: That cannot be used. {problem} Give the JSON object again.
