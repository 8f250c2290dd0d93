"""Familiar forms of English first names, other than those that merely cut the name short."""

from english.words import vocabulary

# The published tables are made for genealogy, and would take "Ann" for Nancy or "Bill" for Robert.
SHORT_FORMS = {
    name: vocabulary(forms)
    for names, forms in {
        "abigail": "abby",
        "amanda": "mandy",
        "andrew": "andy drew",
        "anthony antonio": "tony",
        "catherine katherine katharine kathryn kathleen": "cathy kathy kate katie",
        "charles": "charlie chuck",
        "charlotte": "charlie lottie",
        "christina christine": "tina chrissy",
        "cynthia": "cindy",
        "david": "dave",
        "deborah": "debbie",
        "edward": "ed eddie ted",
        "elizabeth elisabeth": "liz lizzie beth betty libby",
        "gabriela gabriella gabrielle": "gabby",
        "henry": "hank harry",
        "jacob": "jake",
        "jacqueline": "jackie",
        "james": "jim jimmy jamie",
        "joseph": "jo joe joey",
        "josephine joanna joanne": "jo",
        "lawrence laurence": "larry",
        "margaret": "maggie meg peggy",
        "michael": "mike mick",
        "nathan nathaniel": "nate",
        "nicholas": "nick nicky",
        "patricia": "patty trish",
        "rebecca": "becky becca",
        "richard": "rick ricky dick",
        "robert": "bob bobby robbie",
        "stephen steven": "steve",
        "susan susanne suzanne": "sue susie",
        "theodore": "ted teddy",
        "thomas": "tom tommy",
        "victoria": "vicky tori",
        "william": "bill billy",
        "zachary": "zack",
    }.items()
    for name in names.split()
}
