import { describe, expect, test } from "vitest";
import { entriesIn, read } from "../../support/reading.ts";

describe("forms", () => {
  test.each([
    ["one entry a line", "cat\nice cream", "cat / ice cream"],
    ["CRLF and no final newline", "cat\r\ndog", "cat / dog"],
    ["CR", "cat\rdog\r", "cat / dog"],
    ["noise", "\ufeff# pets\n\n  cat\u00a0\n,,\n\u200b\nice\u00a0 cream\n", "cat / ice cream"],
    ["marks inside words", "wi-fi\nl'eau\nISO9000\nSt. Louis\nR&B", "wi-fi / l'eau / ISO9000 / St. Louis / R&B"],
    ["spaces on one line", "MIGHTY crimes FLIGHT\n", "MIGHTY / crimes / FLIGHT"],
    [
      "spaces on long lines",
      "ant bee cow dog eel\nfox gnu hen owl pig",
      "ant / bee / cow / dog / eel / fox / gnu / hen / owl / pig",
    ],
    [
      "long sayings",
      "a stitch in time saves nine\nthe early bird gets the worm",
      "a stitch in time saves nine / the early bird gets the worm",
    ],
    [
      "a phrase with a comma",
      "good day\nhello, world\nthank you\nsee you",
      "good day / hello, world / thank you / see you",
    ],
    ["commas on one line", "cat, dog, ice cream", "cat / dog / ice cream"],
    ["two words and a comma", "cat, dog", "cat / dog"],
    ["semicolons on one line", "cat;dog;owl;", "cat / dog / owl"],
    ["tabs on one line", "cat\tdog\towl", "cat / dog / owl"],
    ["wide commas", "猫、犬、鳥", "猫 / 犬 / 鳥"],
    [
      "commas on a few lines",
      "cat, dog, owl,\nfox, hen, pig,\nant, bee, cow\nelk",
      "cat / dog / owl / fox / hen / pig / ant / bee / cow / elk",
    ],
    [
      "a run that holds a column's name",
      "cat, word, owl, term\nfox, hen, pig, elk",
      "cat / word / owl / term / fox / hen / pig / elk",
    ],
    ["a comma after every word", "cat,\ndog,\nowl", "cat / dog / owl"],
    ["quoted words", '"cat"\n"ice cream"', "cat / ice cream"],
    ["one word and its clue", "cat,a pet", "cat=a pet"],
    ["one word and a clue with commas", "cat: small, furry, proud", "cat=small, furry, proud"],
    [
      "a first column of groups, with commas in it",
      "group;verb;meaning\na, u;fahren;to drive\na, u;tragen;to carry\na, u;graben;to dig\ne, a;geben;to give",
      "fahren=to drive / tragen=to carry / graben=to dig / geben=to give",
    ],
    [
      "a first column of groups, and no header",
      "pet,cat,it purrs\nfarm,cow,it moos\nfarm,hen,it clucks\nfarm,pig,it grunts\nfarm,ram,it butts\nwild,owl,it hoots",
      "cat=it purrs / cow=it moos / hen=it clucks / pig=it grunts / ram=it butts / owl=it hoots",
    ],
    [
      "sentences under a heading that is not known",
      "mark,word,sample\nx,bed,I lie in bed\nx,cup,Tea is in the cup\nx,hat,It is my hat\nx,pen,A pen has ink",
      "bed=I lie in bed / cup=Tea is in the cup / hat=It is my hat / pen=A pen has ink",
    ],
    [
      "an ending that looks like a part of speech",
      "me gusta(n) - I like\ncat(n) - a pet",
      "me gusta(n)=I like / cat=a pet (n)",
    ],
    ["a missing clue", "cat: a pet\ndog\nowl", "cat=a pet / dog / owl"],
    ["a missing first clue", "cat\ndog,it barks\nowl,it hoots", "cat / dog=it barks / owl=it hoots"],
    ["commas in clues", "cat - small, furry\ndog - loud, loyal", "cat=small, furry / dog=loud, loyal"],
    ["the separator in a clue", "noon: 12:00: midday\nowl: a bird", "noon=12:00: midday / owl=a bird"],
    ["an unquoted comma in a clue", "cat,a small, furry pet\ndog,it barks", "cat=a small, furry pet / dog=it barks"],
    [
      "commas in words",
      "go, walk;gehen\nsee;sehen\nsay;sagen\neat;essen",
      "go, walk=gehen / see=sehen / say=sagen / eat=essen",
    ],
    ["numbers as clues", "seven,7\neight,8", "seven=7 / eight=8"],
    ["quotes", 'cat,"a ""pet"", furry"\n"ice, dry",cold', 'cat=a "pet", furry / ice, dry=cold'],
    ["a space before a quote", 'cat, "small, furry"\ndog, "loud"', "cat=small, furry / dog=loud"],
    ["a line end in quotes", 'cat,"a\npet"\ndog,barks', "cat=a pet / dog=barks"],
    ["a stray quote", 'cat,"a pet\ndog,barks\nowl,"hoots"', 'cat="a pet / dog=barks / owl=hoots'],
    ["two stray quotes", 'ruler,12" long\ndog,barks\nnail,2" long', 'ruler=12" long / dog=barks / nail=2" long'],
    ["a quotation as a clue", 'cat\t"meow" it says\ndog\tbarks', 'cat="meow" it says / dog=barks'],
    ["sep=", "sep=;\ncat, tom;a pet\ndog, pup;barks", "cat, tom=a pet / dog, pup=barks"],
    ["a header", "Word,Clue\ncat,a pet", "cat=a pet"],
    ["a reversed header", "HINT;TERM\na pet;cat", "cat=a pet"],
    ["a header in another language", "Définition;Mot\nun animal;chat", "chat=un animal"],
    ["a header of languages", "Deutsch;English;Plural\nHund;dog;Hunde", "Hund=dog"],
    ["a header over one column", "Words\ncat\ndog", "cat / dog"],
    ["a header with no clues", "word,category\ncat,pets\nowl,birds", "cat / owl"],
    ["a list of languages", "English\nFrench\nGerman", "English / French / German"],
    ["an entry that is a column's name", "word,a unit of language\ncat,a pet", "word=a unit of language / cat=a pet"],
    ["a title above a header", "Animals\n\nword,clue\ncat,a pet", "cat=a pet"],
    ["details above a header", "Class:,5b\nDate:,today\nword,clue\ncat,a pet", "cat=a pet"],
    ["a title above pairs", "Farm animals\n\ncow,it moos\nhen,it clucks", "cow=it moos / hen=it clucks"],
    ["a title above a list", "Week 3 spelling words\ncat\ndog", "cat / dog"],
    ["a title apart from single words", "Farm animals\n\ncow\nhen\npig", "cow / hen / pig"],
    ["a title above a run", "Spelling words:\ncat dog owl", "cat / dog / owl"],
    ["an id column", "1,cat,a pet\n2,dog,it barks", "cat=a pet / dog=it barks"],
    ["named id and extra columns", "#,level,word,notes,clue\n1,A1,cat,x,a pet", "cat=a pet"],
    [
      "extra columns",
      "cat,a small pet,noun\ndog,it barks,noun\nowl,a night bird,noun",
      "cat=a small pet / dog=it barks / owl=a night bird",
    ],
    ["a column a category", "Animals,Fruits,Colors\ncat,fig,red\nowl,,sky blue", "cat / fig / red / owl / sky blue"],
    ["categories in capitals", "PETS;FRUIT;COLORS\nCAT;FIG;RED\nDOG;LIME;TAN", "CAT / FIG / RED / DOG / LIME / TAN"],
    [
      "categories under a title",
      "My game\n\nPets,Fruit,Colors\ncat,fig,red\ndog,lime,tan",
      "cat / fig / red / dog / lime / tan",
    ],
    ["numbers and bullets", "1. cat\n2) dog\n- owl\n• fox\n* hen\n6.pig", "cat / dog / owl / fox / hen / pig"],
    ["numbers with clues", "1.\tcat - a pet\n2.\tdog - it barks", "cat=a pet / dog=it barks"],
    ["bare numbers", "1 cat\n2 dog\n3 owl", "cat / dog / owl"],
    ["a number in a name", "7 up\ncola\ntea", "7 up / cola / tea"],
    ["a Markdown table", "| Word | Clue |\n|---|---|\n| cat | a pet |", "cat=a pet"],
    [
      "Anki",
      "#separator:tab\n#html:true\n#deck column:1\nPets\t<b>cat</b>\ta&nbsp;pet<br>caf&eacute;[sound:a.mp3]",
      "cat=a pet café",
    ],
    ["Anki with no directives", "cat\t<div>a pet</div>\ndog\tit barks", "cat=a pet / dog=it barks"],
    [
      "a clue that only looks like HTML",
      "cat\t<img src=x> & <b>so</b>\ndog\t1 < 2",
      "cat=<img src=x> & <b>so</b> / dog=1 < 2",
    ],
    ["JSON strings", '["cat", "ice cream"]', "cat / ice cream"],
    ["JSON objects", '[{"Term":"cat","definition":"a pet","id":1},{"word":"dog","hint":null}]', "cat=a pet / dog"],
    ["JSON groups", '{"pets":["cat"],"birds":[{"word":"owl","hint":"hoots"}]}', "cat / owl=hoots"],
    ["JSON nested groups", '{"sets":[{"name":"pets","words":["cat"]}]}', "cat"],
    ["JSON in a code fence", '```json\n// pets\n["cat"]\n```\n', "cat"],
    ["unknown names in capitals", "Tier,Laut\ncat,meow\ndog,woof", "cat=meow / dog=woof"],
    ["a title with a colon", "Week 3: Animals\ncat\ndog", "cat / dog"],
    ["Quizlet cards on one line", "cat,a pet;dog,it barks;owl,a bird", "cat=a pet / dog=it barks / owl=a bird"],
    ["Quizlet cards with chosen marks", "cat##a pet@@dog##it barks@@", "cat=a pet / dog=it barks"],
    ["a semicolon after every card", "cat\ta pet;\ndog\tit barks", "cat=a pet / dog=it barks"],
    ["a heading above a run", "Animals\ncat, dog, owl, fox", "cat / dog / owl / fox"],
    [
      "labels before runs",
      "Pets: cat, dog, rat, fish\nFruit: fig, lime, pear, star fruit",
      "cat / dog / rat / fish / fig / lime / pear / star fruit",
    ],
    [
      "a repeating first column",
      "pet,cat\npet,dog\nfruit,fig\nfruit,lime",
      "cat=pet / dog=pet / fig=fruit / lime=fruit",
    ],
    [
      "a bare hyphen before clues",
      "cat-a small pet\ndog-it barks\nowl-hoots",
      "cat=a small pet / dog=it barks / owl=hoots",
    ],
    ["hyphenated words", "x-ray\nwi-fi\nmother-in-law", "x-ray / wi-fi / mother-in-law"],
    ["clues in brackets", "cat (a pet)\ndog (it barks)", "cat=a pet / dog=it barks"],
    ["titles with colons", "Up\nCars: The Race\nFrozen", "Up / Cars: The Race / Frozen"],
    ["a few clues", "cat,a pet\ndog\nowl\nfox", "cat=a pet / dog / owl / fox"],
    [
      "a language as a category",
      "Math,English,Science\nsum,poem,atom\nangle,essay,cell",
      "sum / poem / atom / angle / essay / cell",
    ],
    ["a spelling list", "answer\nbecause\ncould", "answer / because / could"],
    ["numbers that do not count up", "3 pigs\n101 dogs\n7 seas", "3 pigs / 101 dogs / 7 seas"],
    ["Markdown", "- [ ] **cat**: a pet\nb) **dog**: barks", "cat=a pet / dog=barks"],
    ["single quotes", "'cat', 'dog', 'owl'", "cat / dog / owl"],
    ["headings between words", "Name: _____\nPets:\ncat\n\n[Fruit]\nfig\nlime\npear", "cat / fig / lime / pear"],
    ["a repeated header", "Word,Clue\ncat,a pet\nWord,Clue\ndog,barks", "cat=a pet / dog=barks"],
    ["database names", "word_id,word_text,hint_text\n1,cat,a pet", "cat=a pet"],
    ["a numbered word column", "Word #,Vocabulary,Meaning\n1,cat,a pet", "cat=a pet"],
    ["language tags", "es,en\ngato,cat\nperro,dog", "gato=cat / perro=dog"],
    ["names above numbers", "Land,Size,Dish\nPeru,4,Ceviche\nItaly,5,Pizza", "Peru=Ceviche / Italy=Pizza"],
    ["JSON keyed by word", '{"cat":{"hint":"a pet","level":1},"dog":{"hint":"barks"}}', "cat=a pet / dog=barks"],
    ["JSON keyed by number", '{"1":"cat","2":"dog","3":"owl"}', "cat / dog / owl"],
    ["JSON with clues apart", '{"words":["cat","dog"],"hints":["a pet","barks"]}', "cat=a pet / dog=barks"],
    ["JSON Lines", '{"word":"cat","hints":["a pet"]}\n{"word":"dog"}\n', "cat=a pet / dog"],
    ["JSON pairs", '[["cat","a pet"],["dog","barks"]]', "cat=a pet / dog=barks"],
    ["a JSON glossary", '{"cat":"a pet","dog":"barks"}', "cat=a pet / dog=barks"],
    ["opposites", "up,down\nleft,right\nfront,back\nbig,small", "up=down / left=right / front=back / big=small"],
    ["a first word that could name a column", "back,dos\nleg,jambe\narm,bras", "back=dos / leg=jambe / arm=bras"],
    [
      "a first entry that could name both",
      "question: something you ask\ndesk: you sit at it",
      "question=something you ask / desk=you sit at it",
    ],
    ["everyday names that stand out", "Front,Back\nhola,hello\ngato,cat", "hola=hello / gato=cat"],
    [
      "questions and answers",
      "question,answer\nWhat barks at night?,dog\nWhat purrs on a lap?,cat",
      "dog=What barks at night? / cat=What purrs on a lap?",
    ],
    ["any language's name", "Swahili,English\npaka,cat\nmbwa,dog", "paka=cat / mbwa=dog"],
    [
      "a header above words about words",
      "term,definition\nphrase,a few words\nword,a unit",
      "phrase=a few words / word=a unit",
    ],
    [
      "one ragged row",
      "word,sort,sex,day\nchat,nom,m,1\nrose,nom,f,1\nvert,adj,m, f,2",
      "chat=nom / rose=nom / vert=adj",
    ],
    [
      "grammar notes",
      "otter (n.) : loutre\nwade (v) : patauger\nmaison (f. pl.) : houses",
      "otter=loutre (n.) / wade=patauger (v) / maison=houses (f. pl.)",
    ],
    ["brackets that belong to the word", "ami(e)\n(to) run\ncat\ndog", "ami(e) / (to) run / cat / dog"],
    [
      "a pronunciation after the word",
      "otter /ˈɒtə/ - loutre\nmole [məʊl] - taupe",
      "otter=loutre /ˈɒtə/ / mole=taupe [məʊl]",
    ],
    ["a column of parts of speech", "cat,n.,a small pet\nrun,v.,move fast", "cat=a small pet / run=move fast"],
    ["an emoji column", "word,clue,emoji\ncat,a pet,🐱\ndog,,🐶", "cat=🐱 a pet / dog=🐶"],
    ["an emoji column first", "🐱\tcat\n🇫🇷\tFrance", "cat=🐱 / France=🇫🇷"],
    ["an emoji beside the word", "🐱 cat\ndog 🐶", "cat=🐱 / dog=🐶"],
    ["a dot inside Catalan words", "col·legi\nnovel·la\ngoril·la", "col·legi / novel·la / goril·la"],
    ["the Arabic semicolon", "كلب؛ينبح\nقطة؛تموء", "كلب=ينبح / قطة=تموء"],
    ["numbering in other digits", "١. كلب\n٢. قطة\n३. घर\n4、猫", "كلب / قطة / घर / 猫"],
    ["lettering", "a. cat\nb. dog\nc. owl", "cat / dog / owl"],
    ["bullets with no space", "-cat\n-otter\n-owl", "cat / otter / owl"],
    ["a change of script", "apple 苹果\nice cream 冰淇淋\npear 梨", "apple=苹果 / ice cream=冰淇淋 / pear=梨"],
    [
      "separators that vary",
      "cat - a pet\ndog: it barks\nowl = a bird\nfox - red",
      "cat=a pet / dog=it barks / owl=a bird / fox=red",
    ],
    [
      "clues lined up with tabs",
      "ox\t\t\tit pulls\nbadger\t\tit digs\nhedgehog\tit rolls",
      "ox=it pulls / badger=it digs / hedgehog=it rolls",
    ],
    [
      "sayings with commas",
      "easy come, easy go\nno pain, no gain\ntime is money",
      "easy come, easy go / no pain, no gain / time is money",
    ],
    [
      "levels side by side, with repeats",
      "Easy,Medium,Hard\nfox,badger,lynx\nowl,weasel,vixen\nfox,badger,lynx",
      "fox / badger / lynx / owl / weasel / vixen",
    ],
    [
      "two lists side by side",
      "English,German,English,German\ncat,Katze,dog,Hund\nowl,Eule,,",
      "cat=Katze / dog=Hund / owl=Eule",
    ],
    [
      "clues on the next line",
      "cat\na small pet\ndog\nit barks loudly\nowl\na night bird\nfox\nred and sly",
      "cat=a small pet / dog=it barks loudly / owl=a night bird / fox=red and sly",
    ],
    ["cards of three lines", "otter\n\n/ˈɒtə/\n\nsaukko\n\nmole\n\n/məʊl/\n\nmyyrä", "otter=saukko / mole=myyrä"],
    ["a clue that runs on", "otter\tswims\nand eats fish\n\nheron\twades", "otter=swims and eats fish / heron=wades"],
    [
      "a semicolon in a card",
      "otter\tswims; dives;heron\twades;mole\tdigs;",
      "otter=swims; dives / heron=wades / mole=digs",
    ],
    ["groups of words", "cat\ndog\nowl\n\nred\nblue\ngreen", "cat / dog / owl / red / blue / green"],
    ["initials as headings", "A\nant\nape\nB\nbat\nbee", "ant / ape / bat / bee"],
    ["numbered parts", "Unit 1\ncat,a pet\nUnit 2\ndog,barks", "cat=a pet / dog=barks"],
    ["Markdown with no outer bars", "Word | Clue\n--|--\n[cat](a.html) | *a* `pet` \\| friend", "cat=a pet | friend"],
    [
      "Markdown tables whose columns differ",
      "|Word|Sound|Meaning|\n|-|-|-|\n|猫|neko|cat|\n\n|Word|Meaning|\n|-|-|\n|犬|dog|",
      "猫=cat / 犬=dog",
    ],
    ["a bold word and no separator", "* **cat** a pet\n* **ice cream** `cold`", "cat=a pet / ice cream=cold"],
    ["a cloze", "#html:true\ncat\ta {{c1::pet::kind}}\ndog\tbarks", "cat=a pet / dog=barks"],
    ["a replacement character in good UTF-8", "otter\tit�s quick\nheron\twades", "otter=it�s quick / heron=wades"],
    ["JSON by language", '[{"en":"cat","de":"Katze"},{"en":"dog","de":"Hund"}]', "cat=Katze / dog=Hund"],
    [
      "JSON with unknown fields",
      '[{"kata":"kucing","arti":"cat"},{"kata":"anjing","arti":"dog"}]',
      "kucing=cat / anjing=dog",
    ],
    ["JSON with a last comma", '{"words":["cat","dog",],}', "cat / dog"],
    ["a table copied from a terminal", "|Word|Clue|\n|-|-|\n\x1b[1m|cat|a pet|\x1b[0m", "cat=a pet"],
    ["sight words", "A\nan\nand\nI\nin\nis", "A / an / and / I / in / is"],
    ["endings", "-ing\n-ed\n-ness", "-ing / -ed / -ness"],
    ["clues still to come", "cat:\ndog:\nowl: hoots\nfox: sly", "cat / dog / owl=hoots / fox=sly"],
    ["labels among clues", "Pets:\ncat: purrs\ndog: barks\nBirds:\nowl: hoots", "cat=purrs / dog=barks / owl=hoots"],
    ["weeks side by side", "Week 1,Week 2\nbecause,again\nfriend,always", "because / again / friend / always"],
    ["numbered words on one line", "1. because 2. friend, 3) ice cream", "because / friend / ice cream"],
    [
      "numbered words in two columns",
      "1. because\t3. again\n2. friend\t4. always",
      "because / again / friend / always",
    ],
    [
      "the same, with the numbers in cells",
      "1,because,3,again\n2,friend,4,always",
      "because / again / friend / always",
    ],
    [
      "numbered senses",
      "1. bank: 1. for money 2. of a river\n2. bat: 1. flies 2. hits",
      "bank=1. for money 2. of a river / bat=1. flies 2. hits",
    ],
    [
      "a word bank",
      "cat\tdog\towl\nfox\then\tpig\nant\tbee\tcow",
      "cat / dog / owl / fox / hen / pig / ant / bee / cow",
    ],
    ["the only other column", "Word,Sound\ncow,moo\ndog,woof", "cow=moo / dog=woof"],
    [
      "entries that sound like titles",
      "level 1 cache: fast\ndisk: slow\nday 1 bug: early",
      "level 1 cache=fast / disk=slow / day 1 bug=early",
    ],
    ["more dashes in a clue", "go - went - gone\nsee - saw - seen", "go=went - gone / see=saw - seen"],
    [
      "long idioms",
      "tener ganas de algo - to fancy\ndarse cuenta de algo - to realise",
      "tener ganas de algo=to fancy / darse cuenta de algo=to realise",
    ],
    [
      "a part of speech before the clue",
      "big (adj) large\nice cream (n) cold food",
      "big=(adj) large / ice cream=(n) cold food",
    ],
    ["wide brackets", "猫（ねこ）\n犬（いぬ）", "猫=ねこ / 犬=いぬ"],
    [
      "careless dashes",
      "cat - a pet\ndog- barks\ncow -moos\nhen – clucks",
      "cat=a pet / dog=barks / cow=moos / hen=clucks",
    ],
    [
      "a glossary of headings",
      "# Glossary\n\n## otter\nIt swims.\n\n## heron\nIt wades.",
      "otter=It swims. / heron=It wades.",
    ],
    ["headings above short lists", "## Pets\ncat\n## Fruit\nfig", "cat / fig"],
    [
      "a second header",
      "Round 1,Round 2,Round 3\nWord,,\ncat,fig,red\nowl,lime,tan",
      "cat / fig / red / owl / lime / tan",
    ],
    [
      "commas on both sides of a semicolon",
      "go,went;gehen\nsee,saw;sehen,schauen\neat,ate;essen",
      "go,went=gehen / see,saw=sehen,schauen / eat,ate=essen",
    ],
    [
      "as many meanings as there are",
      "resume, 이력서\nopening, 공석, 결원\nmeet, 만나다, 만족, 충족\nfee, 요금, 값",
      "resume=이력서 / opening=공석, 결원 / meet=만나다, 만족, 충족 / fee=요금, 값",
    ],
    ["pinyin before the meaning", "猫,māo,cat\n狗,gǒu,dog", "猫=cat / 狗=dog"],
    ["lines about the list", "Title:;Pets\nAuthor:;Class 3\ncat;Katze\ndog;Hund", "cat=Katze / dog=Hund"],
    ["labelled headings", "Category: Films\nUp\nJaws\nCategory: Games\nChess\nGo", "Up / Jaws / Chess / Go"],
    ["an outline", "- Pets\n  - cat\n  - dog\n  - rat\n  - fish", "cat / dog / rat / fish"],
    ["JSON with comments", '[ /* pets */ "cat", // the first\n"dog", "http://a.b"]', "cat / dog / http://a.b"],
    [
      "JSON of words and their hints",
      '{"cat":["it is a pet","it can purr"],"dog":["it can bark"]}',
      "cat=it is a pet / dog=it can bark",
    ],
    [
      "plural endings",
      "der Kloß, ¨-e: dumpling\ndie Nudel, -n: noodle\nder Reis (nur Sg.): rice",
      "der Kloß=dumpling (¨-e) / die Nudel=noodle (-n) / der Reis=rice (nur Sg.)",
    ],
    [
      "a word's other forms",
      "schola f. (Gen. scholae);school\nlaudat (laudavi);praises\nlook (at);see",
      "schola=school f. (Gen. scholae) / laudat=praises (laudavi) / look (at)=see",
    ],
    ["a note in another script", "delivery(명) : 배달\ndenial (명) : 부인", "delivery=배달 (명) / denial=부인 (명)"],
    ["furigana", "私[わたし]\tI\n日本[にほん]語[ご]\tJapanese", "私=I / 日本語=Japanese"],
    ["ids with letters in them", "B1+.01.001\tcat\ta pet\nB1+.01.002\tdog\tit barks", "cat=a pet / dog=it barks"],
    ["a hyphen between scripts", "apple-яблоко\ngrass-трава", "apple=яблоко / grass=трава"],
    ["a menu above a Markdown table", "[Home](a.md) | [Next](b.md)\n\n|Word|Clue|\n|-|-|\n|cat|a pet|", "cat=a pet"],
    ["JSON objects with no brackets around them", '{"word":"cat"},\n{"word":"dog"},\n', "cat / dog"],
    ["languages named in Dutch", "Spaans;Nederlands\nCasa;Huis\nAgua;Water", "Casa=Huis / Agua=Water"],
    ["whole lines in quotes", '"word,clue"\n"cat,""small, furry"""\n"dog,barks"', "cat=small, furry / dog=barks"],
    [
      "a hyphen on each of many lines",
      "bo-bu\nco-cu\ndo-du\nfo-fu\ngo-gu\nho-hu\njo-ju\nko-ku\nlo-lu\nmo-mu",
      "bo=bu / co=cu / do=du / fo=fu / go=gu / ho=hu / jo=ju / ko=ku / lo=lu / mo=mu",
    ],
    ["a crossword's numbers", "5 cat\n1 dog\n9 owl\n2 fox\n7 hen", "cat / dog / owl / fox / hen"],
    ["words in square brackets", "[cat] (a pet)\n[owl] (a bird)", "cat=a pet / owl=a bird"],
    ["JSON rows", '[[1,"cat","a pet"],[2,"dog","barks"]]', "cat=a pet / dog=barks"],
    ["control characters", "\x1b[31mcat\x1b[0m\ndo\x07g\u202e\0", "cat / dog"],
  ])("%s", (_, file, expected) => {
    expect(entriesIn(file)).toBe(expected);
  });

  test.each([
    "\t",
    ",",
    ";",
    ": ",
    " - ",
    " – ",
    " = ",
    "=",
    " | ",
    " -> ",
    " <> ",
    " => ",
    "::",
    "/////",
    " / ",
    "    ",
  ])("a clue after %j", (separator) => {
    const file = `cat${separator}a pet\nwi-fi${separator}radio for data\nice cream${separator}cold food\nowl`;
    expect(entriesIn(file)).toBe("cat=a pet / wi-fi=radio for data / ice cream=cold food / owl");
  });
});

test.each([
  ["Les animaux de la ferme;\nvache;elle meugle\ncoq;il chante", "Les animaux de la ferme"],
  ["Unit 4: On the farm\ncow: it moos\nhen: it clucks", "Unit 4: On the farm"],
  ["Spelling words:\ncat\ndog", "Spelling words"],
  ["# Farm\n\n- cow\n- hen", "Farm"],
  ["Farm\n====\ncow\nhen", "Farm"],
  ["Name: _____\n\nWeek 5\n\n1. cat\n2. dog", "Week 5"],
  ["# a comment\ncow\nhen", "My words"],
  ["Pets:\ncat\nFruit:\nfig", "My words"],
])("%j is titled %j", (file, title) => {
  expect(read(file)).toMatchObject({ title, entries: { length: 2 } });
  expect(read(file, { title: "Given" }).title).toBe("Given");
});

test("a title row that is too long is left out, and no reason to refuse the file", () => {
  expect(read(`Week 3 ${"long ".repeat(20)}\ncat\ndog`)).toMatchObject({ title: "My words", entries: { length: 2 } });
});

test.each([
  ["Hindi,English\nपानी,water\nघर,house", {}, "hi"],
  ["Ungarisch;Deutsch\nkutya;Hund\nmacska;Katze", {}, "hu"],
  ["Ungarisch;Deutsch\nkutya;Hund\nmacska;Katze", { column: 2 }, "de"],
  ["Word (Türkçe),Meaning\nkedi,cat", {}, "tr"],
  ["palabra,pista\ngato,animal\nperro,ladra\ncasa,hogar", {}, "es"],
])("the heading of %j with %j says %s", (file, options, language) => {
  expect(read(file, options).alphabet.language).toBe(language);
});

describe("KVTML", () => {
  const kvtml = (
    entries,
  ) => `<?xml version="1.0"?><!DOCTYPE kvtml PUBLIC "kvtml2.dtd" "kvtml2.dtd"><kvtml version="2.0">
    <information><title>River</title><comment>No clue</comment></information>
    <identifiers><identifier id="0"><locale>en_GB</locale></identifier><identifier id="1"><locale>no</locale></identifier></identifiers>
    <entries>${entries.map((entry) => `<entry>${entry}</entry>`).join("")}</entries></kvtml>`;
  const otter = '<translation id="0"><text>otter</text><comment>Swims &amp; dives &#x1F9A6;</comment></translation>';
  const heron = `<translation id="1"><text><![CDATA[hegre]]></text></translation>
    <translation id="0"><text>heron</text><conjugation><text>herons</text></conjugation></translation>`;

  test("the clue is the comment, or else the translation", () => {
    expect(entriesIn(kvtml([otter, heron]))).toBe("otter=Swims & dives 🦦 / heron=hegre");
    expect(read(kvtml([otter]))).toMatchObject({ title: "River", alphabet: { language: "en-GB" } });
  });

  test("the other language can be the words", () => {
    expect(read(kvtml([heron]), { column: 2 })).toMatchObject({
      entries: [{ word: "hegre", clue: "heron" }],
      alphabet: { language: "no" },
    });
  });

  test("version 1 is read too", () => {
    expect(entriesIn("<kvtml><e><o>otter</o><t>oter</t></e><e><o>heron</o><t/></e></kvtml>")).toBe(
      "otter=oter / heron",
    );
  });

  test("a damaged file is refused by name", () => {
    expect(() => read(kvtml([otter]).slice(0, -30))).toThrow(/KVTML/);
  });
});
