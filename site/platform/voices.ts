/** Apple's joke and robot voices, which are listed among the real ones, often with only a name to tell them by. */
const NOVELTY =
  /eloquence|\b(?:Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|Organ|Superstar|Princess|Trinoids|Whisper|Wobble|Zarvox|Fred|Junior|Kathy|Ralph|Eddy|Flo|Grandma|Grandpa|Reed|Rocko|Sandy|Shelley)\b/;
/** Robotic too, but often a computer's only one. */
const LAST_RESORT = /espeak|speechd/i;
/** A voice for one of these speaks Cantonese. */
const CANTONESE = /^zh-(?:HK|MO)$/;

/**
 * The best of the device's own voices for a language. A remote one would send the text to its maker, and one for
 * another language would teach a wrong sound.
 */
export function voiceFor(
  voices: readonly SpeechSynthesisVoice[],
  language: string,
  readers: readonly string[],
): SpeechSynthesisVoice | undefined {
  const wanted = localeOf(language);
  const regions = [language, ...readers, `${wanted?.maximize()}`]
    .map(localeOf)
    .flatMap((locale) => (locale?.region && locale.language === wanted?.language ? locale.region : []));
  function rankOf({ lang, name, voiceURI, default: isDefault }: SpeechSynthesisVoice): number {
    const place = regions.indexOf(localeOf(lang)?.region ?? "");
    return (
      (LAST_RESORT.test(`${name} ${voiceURI}`) ? 100 : 0) + (place < 0 ? regions.length : place) - (isDefault ? 0.5 : 0)
    );
  }
  return voices
    .filter(({ lang, localService }) => localService && wanted && localeOf(lang)?.language === wanted.language)
    .filter(({ name, voiceURI }) => !NOVELTY.test(`${name} ${voiceURI}`))
    .filter(({ lang }) => isCantonese(localeOf(lang)) === isCantonese(wanted))
    .sort((a, b) => rankOf(a) - rankOf(b))[0];
}

function isCantonese(locale: Intl.Locale | undefined): boolean {
  return CANTONESE.test(`${locale?.language}-${locale?.region}`);
}

function localeOf(tag: string): Intl.Locale | undefined {
  try {
    // Android writes es_ES, and sometimes adds a script after a #.
    return new Intl.Locale(
      tag
        .replace(/_?#.*/, "")
        .replaceAll("_", "-")
        .replace(/^n[on]\b/, "nb"),
    );
  } catch {
    return undefined;
  }
}
