import { expect, test } from "vitest";
import { doubtsIn, entriesIn, read } from "../../support/reading.ts";

test.each([
  ["otter\nheron\nmole"],
  ["word,clue\notter,swims\nheron,wades"],
  ["otter: it swims\nheron\nmole: it digs\nvole: small"],
  ["1. cat\n2. ice cream\n3. dog"],
  ["a piece of cake\nbreak a leg\nhit the sack\nin a pickle"],
  ["cat, dog, owl, fox"],
  ["up,down\nfront,back\nhot,cold"],
  ["Week 3\nWord;Clue\notter;it swims\n1234;a number"],
  ["Animals,Fruits,Colors\ncat,fig,red\nowl,lime,tan"],
  ["id,word,level,clue\n1,cat,A1,a pet\n2,dog,A1,barks"],
  ['["cat","dog"]'],
  ["word\tclue\nbored; boring\taburrido\ntall\talto\nshort\tbajo\nnew\tnuevo"],
  ["| | |\n|-|-|\n| cat | chat |\n| dog | chien |\n\nBirds\n\n| | |\n|-|-|\n| owl | hibou |\n| hen | poule |"],
])("%j raises no doubt", (file) => {
  expect(doubtsIn(read(file))).toEqual([]);
});

test.each([
  ["header", "front,back\nup,down\nhot,cold", "front=back / up=down / hot=cold", "up=down / hot=cold"],
  [
    "layout",
    "der Hund\ndog\ndie Kuh\ncow\ndas Ei\negg\nder Hut\nhat\ndie Tür\ndoor\ndas Bett\nbed",
    "der Hund / dog / die Kuh / cow / das Ei / egg / der Hut / hat / die Tür / door / das Bett / bed",
    "der Hund=dog / die Kuh=cow / das Ei=egg / der Hut=hat / die Tür=door / das Bett=bed",
  ],
  [
    "clue_column",
    "word,hint,German\ncat,,Katze\ndog,barks,Hund\nowl,,Eule",
    "cat=Katze / dog=Hund / owl=Eule",
    "cat / dog=barks / owl",
  ],
  ["header", "sana\ntalo\nkissa", "sana / talo / kissa", "talo / kissa"],
  ["header", "word\ncat\ndog", "cat / dog", "word / cat / dog"],
  ["header", "| cat | chat |\n|--|--|\n| dog | chien |", "dog=chien", "cat=chat / dog=chien"],
  ["title", "Animals\ncat\ndog", "Animals / cat / dog", "cat / dog"],
  ["title", "Farm Animals\nCow\nPig", "Farm Animals / Cow / Pig", "Cow / Pig"],
  ["title", "spelling bee\ncontest\nprize", "spelling bee / contest / prize", "contest / prize"],
  [
    "header",
    "Country,Capital\nFrance,Paris\nPeru,Lima",
    "Country=Capital / France=Paris / Peru=Lima",
    "France=Paris / Peru=Lima",
  ],
  [
    "layout",
    "EN,NL,,DE,NL\nbike,fiets,,Kirche,kerk\ncat,kat,,Hund,hond",
    "bike=fiets / cat=kat",
    "bike=fiets / Kirche=kerk / cat=kat / Hund=hond",
  ],
  ["layout", "Easy,Hard\ncat,lynx\ndog,vixen", "cat=lynx / dog=vixen", "cat / lynx / dog / vixen"],
  [
    "separator",
    "Yes, please\nGood morning\nNo, thanks",
    "Yes=please / Good morning / No=thanks",
    "Yes, please / Good morning / No, thanks",
  ],
  [
    "odd_entries",
    "fig\npear\nplum\nANIMALS\ncat\ndog",
    "fig / pear / plum / ANIMALS / cat / dog",
    "fig / pear / plum / cat / dog",
  ],
  [
    "layout",
    ["xabcdefgh", "yijklabcde", "zabcdefghij"].map((row) => [...row].map((letter) => `${letter}oo`).join()).join("\n"),
    [..."xabcdefghyijklz"].map((letter) => `${letter}oo`).join(" / "),
    [..."abcdefghijkl"].map((letter) => `${letter}oo`).join(" / "),
  ],
  ["layout", "ice cream", "ice / cream", "ice cream"],
  [
    "layout",
    "big: large, huge, giant, vast\nfast: quick, rapid, swift, speedy",
    "big=large, huge, giant, vast / fast=quick, rapid, swift, speedy",
    "large / huge / giant / vast / quick / rapid / swift / speedy",
  ],
  [
    "layout",
    "go,went,gone\nsee,saw,seen\neat,ate,eaten",
    "go=went / see=saw / eat=ate",
    "see / saw / seen / eat / ate / eaten",
  ],
  [
    "layout",
    "cat\nchat\n\ndog\nchien\n\nowl\nhibou",
    "cat / chat / dog / chien / owl / hibou",
    "cat=chat / dog=chien / owl=hibou",
  ],
  ["separator", "red_rot\nblue_blau", "red=rot / blue=blau", "red_rot / blue_blau"],
  [
    "separator",
    "Heron\nOtter: It swims\nMole\nVole",
    "Heron / Otter: It swims / Mole / Vole",
    "Heron / Otter=It swims / Mole / Vole",
  ],
  [
    "separator",
    "dog-chien\ncat-chat\nowl-hibou",
    "dog-chien / cat-chat / owl-hibou",
    "dog=chien / cat=chat / owl=hibou",
  ],
  [
    "separator",
    "dog chien\ncat chat\nowl hibou\nfox renard",
    "dog chien / cat chat / owl hibou / fox renard",
    "dog=chien / cat=chat / owl=hibou / fox=renard",
  ],
  [
    "word_column",
    "What barks at night?,dog\nWhat purrs on a lap?,cat",
    "dog=What barks at night? / cat=What purrs on a lap?",
    "What barks at night?=dog / What purrs on a lap?=cat",
  ],
  ["clue_column", "猫,neko,cat\n狗,inu,dog", "猫=neko / 狗=inu", "猫=cat / 狗=dog"],
  [
    "odd_entries",
    "otter : 수달\n외우세요\nheron : 왜가리\nmole : 두더지",
    "otter=수달 / 외우세요 / heron=왜가리 / mole=두더지",
    "otter=수달 / heron=왜가리 / mole=두더지",
  ],
  [
    "odd_entries",
    "fig\nlime\nLearn these by next Friday\npear\nplum",
    "fig / lime / Learn these by next Friday / pear / plum",
    "fig / lime / pear / plum",
  ],
  [
    "odd_entries",
    "Pets\ncat\ndog\nrat\n\nColours\nred\nblue\ntan",
    "Pets / cat / dog / rat / Colours / red / blue / tan",
    "cat / dog / rat / red / blue / tan",
  ],
])("a %s doubt about %j offers the other reading", (code, file, taken, other) => {
  const doubt = read(file).report.doubts.find((doubt) => doubt.code === code);
  expect(entriesIn(file)).toBe(taken);
  expect(entriesIn(file, doubt.options)).toBe(other);
  expect(read(file, doubt.options).report.doubts.map((doubt) => doubt.code)).not.toContain(code);
});

test.each([
  ["skipped_entries", `cat\ndog\n${"a".repeat(81)}`],
  ["skipped_entries", '{"words":["cat"],"bonus":["owl"]}'],
  ["odd_entries", "Vocabulary-deck cat\tpurrs\nVocabulary-deck dog\tbarks\nVocabulary-deck owl\thoots"],
  ["lost_clues", `word,clue\npet,${"cat ".repeat(150)}\npet,${"dog ".repeat(150)}`],
  ["other_parts", "| Word | Clue |\n|-|-|\n| cat | a pet |\n\n- dog\n- owl"],
])("%s may have no other reading to offer", (code, file) => {
  expect(doubtsIn(read(file))).toMatchObject([{ code, options: {} }]);
});

test.each([
  ["Semaine 3\nApprends ces mots pour vendredi.\n1. chat\n2. chien\n3. loup", "chat / chien / loup"],
  [
    "Dictée\n\nApprends ces mots.\n1. le chat\n2. le chien\n3. le loup\n4. le rat\n5. un ours\n6. une oie",
    "le chat / le chien / le loup / le rat / un ours / une oie",
  ],
  [
    "fig\nlime – sour\nWe had a pear at lunch, and it was good.\npear\nplum\ndate\nkiwi\nlemon",
    "fig / lime=sour / pear / plum / date / kiwi / lemon",
  ],
  [
    "cat: purrs\nExample: my ___\ndog: barks\nExample: his ___\nowl: hoots\nExample: an ___",
    "cat=purrs Example: my ___ / dog=barks Example: his ___ / owl=hoots Example: an ___",
  ],
  ["word,clue\nbat,it flies\nowl,it hoots\nbat,it hits a ball", "bat=it flies; it hits a ball / owl=it hoots"],
  [
    "ox\t\t\tbœuf\ncat\t\tchat\nbutterfly\tpapillon\nbee\t\tabeille\tf\nowl\t\thibou",
    "ox=bœuf / cat=chat / butterfly=papillon / bee=abeille / owl=hibou",
  ],
  [
    "L1,German,English,L2,German,English\nzoo,Affe,ape,farm,Kuh,cow\n,Eule,owl,,Huhn,hen",
    "Affe=ape / Kuh=cow / Eule=owl / Huhn=hen",
  ],
  ["sm&oslash;r\tbutter\n&aelig;ble\tapple", "smør=butter / æble=apple"],
])("%j is read right by its own structure", (file, expected) => {
  expect([entriesIn(file), doubtsIn(read(file))]).toEqual([expected, []]);
});

test("a Markdown table with another header is left out, with a doubt that takes it in", () => {
  const file = "| Word | Clue |\n|--|--|\n| cat | purrs |\n\n| Number | Value |\n|--|--|\n| two | 2 |";
  const [doubt] = doubtsIn(read(file));
  expect([entriesIn(file), entriesIn(file, doubt.options)]).toEqual(["cat=purrs", "cat=purrs / two=2"]);
});

test("a line with no clue above all the words that have one is asked about", () => {
  const file =
    "id,word,clue\n,unit two,\n,march,\n1,otter,it swims\n2,heron,it wades\n3,mole,it digs\n4,vole,it gnaws\n5,pike,it bites";
  const { entries, report } = read(file);
  const doubt = report.doubts.find(({ code }) => code === "odd_entries");
  expect([entries.length, entriesIn(file, doubt.options).split(" / ")[0]]).toEqual([7, "otter=it swims"]);
});

test.each([
  [
    '[{"word":"soon","sentence":"We leave soon.","group":"oo"},{"word":"book","sentence":"Read a book.","group":"oo"}]',
    "soon=We leave soon. / book=Read a book.",
  ],
  ["English,Romaji,Kana,Notes\ncat,neko,ねこ,\ndog,inu,いぬ,", "cat=neko / dog=inu"],
  ["pen: I write with a ____\nname: My ____ is Sam", "pen=I write with a ____ / name=My ____ is Sam"],
  ["bank: a shore\nbank: a shore too\nbank: it lends", "bank=a shore; it lends"],
  ["kot||cat|\npies||dog|\nsowa||owl|", "kot=cat / pies=dog / sowa=owl"],
])("%j keeps its clues", (file, expected) => {
  expect(entriesIn(file)).toBe(expected);
});

test.each(["otter\nheron\nmole", "otter: it swims\nheron: it wades"])("%j is plainly English", (file) => {
  expect(read(file).report.doubts).toEqual([]);
});
