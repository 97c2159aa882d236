import { expect, test } from "vitest";
import { detectLanguage } from "../../../core/languages/detect-language.ts";
import { languageOfWords } from "../../../core/reader/language.ts";

test.each([
  ["en", "cat dog owl"],
  ["en", "taco jalapeño salsa"],
  ["en", "café jalapeño naïve cat dog"],
  ["en", "café jalapeño cat dog"],
  ["en", "β-carotene"],
  ["de", "Hund Katze Fuß Maus"],
  ["de", "Käse Tür Öl"],
  ["es", "lunes martes miércoles jueves sábado"],
  ["es", "año árbol casa"],
  ["es", "perro gato niño araña caballo"],
  ["fr", "mère été chat"],
  ["de", "Bär Straße Hund"],
  ["pt", "pão maçã gato"],
  ["sv", "åsna björn"],
  ["tr", "SİLGİ ŞİŞE MASA"],
  ["tr", "elma armut üzüm kiraz incir köpek"],
  ["hu", "kő tűz ház szőlő"],
  ["ro", "pisică câine țară"],
  ["vi", "mèo chó trường"],
  ["pl", "żółw koń"],
  ["cs", "kůň řeka"],
  ["ru", "кот дом"],
  ["uk", "кіт дім"],
  ["sr", "ђак кућа"],
  ["el", "γάτα"],
  ["he", "מים"],
  ["ar", "كتاب"],
  ["fa", "پدر"],
  ["fa", "سگ DNA"],
  ["ur", "لڑکا ٹوپی"],
  ["bn", "বিড়াল"],
  ["ja", "猫 いぬ"],
  ["zh", "猫 狗"],
  ["und", "კატა"],
])("%s is detected in %s", (language, words) => {
  expect(detectLanguage(words.split(" "))).toBe(language);
});

test("a hint decides between languages that share their letters", () => {
  expect(detectLanguage(["blå", "søn"], ["da"])).toBe("da");
  expect(detectLanguage(["blå", "søn"], ["nb-NO"])).toBe("nb");
});

test("and claims words without accents only if their letters suit it", () => {
  const turkish = "kedi kitap okul kalem masa araba kiraz kuzu yumurta ekmek".split(" ");
  expect([detectLanguage(turkish), detectLanguage(turkish, ["tr"])]).toEqual(["en", "tr"]);
  expect(detectLanguage("pig cow horse sheep chicken".split(" "), ["tr"])).toBe("en");
});

test("clues are a hint too, but translations do not make English French", () => {
  const entries = (text) => text.split(",").map((pair) => ({ word: pair.split("=")[0], clue: pair.split("=")[1] }));
  expect(languageOfWords(entries("göl=kıyısı var,kül=ateşten kalır"), {}).likely[0]).toBe("tr");
  expect(languageOfWords(entries("pupil=élève,summer=été,brother=frère"), {}).likely[0]).toBe("en");
});
