# The headings of contact tables. Model-written, after the exports of Google, Outlook and
# Thunderbird, in English, French, German, Spanish, Italian, Dutch and Portuguese.
# Case, accents, punctuation and numbers make no difference.

# Words that may stand anywhere in a heading, under the label that they give: "Home Phone 2".
labels:
  home: [home, personal, private, domicile, personnel, personnelle, privé, privée, privat,
    casa, particular, abitazione, ab, thuis, residencial]
  work: [work, business, office, bureau, professionnel, professionnelle, travail, geschäftlich,
    dienstlich, büro, trabajo, ufficio, uff, lavoro, werk, zakelijk, comercial, trabalho]
  other: [other, autre, weitere, weiteres, otro, otra, altro, overig, outro]
  "": [primary, secondary, alternate, alternative, main, contact, principal, principale, secondaire,
    primäre, sekundäre, secundario, value, number, no, numéro, nummer, de, del, der, di, du]

columns:
  # Beside only a first name or only a last name, this may be the other half.
  name: [name, nom, nome, naam]
  full_name: [full name, display name, nom complet, nom à afficher, anzeigename,
    vollständiger name, nombre completo, nombre mostrado, nome visualizzato, nome completo,
    weergavenaam, volledige naam]
  given: [first name, given name, forename, first, prénom, vorname, nombre, voornaam, primeiro nome]
  middle: [middle name, additional name, deuxième prénom, weitere vornamen, segundo nombre,
    secondo nome, middelste naam, tussenvoegsel, segundo nome]
  family: [last name, family name, surname, last, nom de famille, nachname, familienname, apellido,
    apellidos, cognome, achternaam, sobrenome]
  # Outlook's is "Dr" or "Ms". In other tables it is the job.
  title: [title, titre, titel, título, titolo]
  prefix: [name prefix, prefix, salutation, civilité, anrede, tratamiento]
  suffix: [name suffix, suffix, suffixe, sufijo, achtervoegsel]
  nickname: [nickname, short name, surnom, spitzname, apodo, alias, soprannome, bijnaam]
  phonetic_given: [phonetic first name, given name yomi, given yomi]
  phonetic_middle: [phonetic middle name, additional name yomi]
  phonetic_family: [phonetic last name, family name yomi, surname yomi]

  company: [company, company name, employer, organization, organisation, organization name,
    organisation name, société, entreprise, firma, empresa, organización, compañía, società,
    azienda, bedrijf, organisatie]
  department: [department, organization department, service, abteilung, departamento, reparto,
    afdeling]
  job_title: [job title, organization title, position, fonction, poste, cargo, puesto, posizione,
    functie]
  profession: [profession, occupation, role, beruf, profesión, professione, beroep]

  email: [e-mail, mail, e-mail address, mail address, courriel, adresse e-mail, adresse mail,
    adresse électronique, adresse de messagerie, e-mail-adresse, correo, correo electrónico,
    dirección de correo electrónico, posta elettronica, indirizzo e-mail,
    indirizzo posta elettronica, e-mailadres, endereço de e-mail]
  email_label: [e-mail label, e-mail type, type de messagerie, e-mail-typ]
  email_name: [e-mail display name, "nom complet de l'adresse de messagerie",
    "e-mail: angezeigter name"]

  phone: [phone, telephone, tel, landline, company phone, car phone, radio phone, callback,
    daytime phone, evening phone, téléphone, téléphone fixe, téléphone société, telefon,
    telefonnummer, telefon firma, haupttelefon, teléfono, telefoon, telefoonnummer, telefone]
  phone_label: [phone label, phone type]
  mobile: [mobile, mobile phone, cell, cell phone, portable, téléphone portable, tél. mobile,
    téléphone mobile, mobil, mobiltelefon, handy, móvil, teléfono móvil, celular, cellulare,
    mobiel, mobiele telefoon, telefone celular, telemóvel]
  fax: [fax, télécopie, telefax]
  pager: [pager]
  assistant_phone: ["assistant's phone", "téléphone de l'assistant(e)", telefon assistent]

  postal: [address, postal address, mailing address, address formatted, adresse, adresse postale,
    anschrift, dirección, indirizzo, adres, endereço]
  postal_label: [address label, address type]
  street: [street, street address, address street, address line, rue, straße, calle, via, straat,
    rua]
  extended: [address extended address]
  box: [po box, address po box, boîte postale, postfach]
  city: [city, town, address city, ville, ort, stadt, ciudad, città, plaats, woonplaats, cidade]
  region: [state, county, province, region, state/province, address region, dép/région, bundesland,
    provincia, provincie, estado]
  code: [postal code, postcode, zip, zip code, address postal code, code postal, postleitzahl, plz,
    código postal, cap, cep]
  country: [country, country/region, address country, pays, pays/région, land, land/region, país,
    país o región, paese]

  birthday: [birthday, birth date, date of birth, dob, born, anniversaire, date de naissance,
    geburtstag, geburtsdatum, cumpleaños, fecha de nacimiento, compleanno, data di nascita,
    verjaardag, geboortedatum, aniversário, data de nascimento]
  birth_year: [birth year, année de naissance, geburtsjahr]
  birth_month: [birth month, mois de naissance, geburtsmonat]
  birth_day: [birth day, jour de naissance]
  anniversary: [anniversary, anniversaire de mariage ou fête, jahrestag]
  event: [event]
  event_label: [event label, event type]

  website: [website, web page, web, url, homepage, site web, page web, webseite, página web,
    sitio web, sito web, webpagina]
  website_label: [website label, website type]
  spouse: [spouse, conjoint(e), partner, cónyuge, coniuge]
  child: [children, enfants, kinder, hijos, figli, kinderen]
  manager: ["manager's name", manager, responsable]
  assistant: ["assistant's name", assistant, "nom de l'assistant(e)"]
  relation: [relation]
  relation_label: [relation label, relation type]
  notes: [notes, note, comments, comment, remarks, remarques, commentaires, notizen, bemerkungen,
    notas, notities, opmerkingen, anotações]
  custom: [custom, custom field, user]
  custom_label: [custom field label, custom field type]
  categories: [categories, labels, group membership, kategorien, categorías]
  gender: [gender, sexe, geschlecht, sexo]
  photo: [photo]
  # The exporting program's own bookkeeping, which Outlook fills in for everyone.
  ignored: [priority, private, sensitivity, initials, file as, organization type, priorité, privé,
    critère de diffusion, initiales, priorität, privat, vertraulichkeit, initialen]
