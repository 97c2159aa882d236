/** Apple's joke and robot voices, which are listed among the real ones. */
const NOVELTY = /speech\.synthesis\.voice|eloquence/;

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
  function rankOf({ lang, voiceURI, default: isDefault }: SpeechSynthesisVoice): number {
    const place = regions.indexOf(localeOf(lang)?.region ?? "");
    return (NOVELTY.test(voiceURI) ? 100 : 0) + (place < 0 ? regions.length : place) - (isDefault ? 0.5 : 0);
  }
  return voices
    .filter(({ lang, localService }) => localService && wanted && localeOf(lang)?.language === wanted.language)
    .sort((a, b) => rankOf(a) - rankOf(b))[0];
}

function localeOf(tag: string): Intl.Locale | undefined {
  try {
    // Android writes es_ES, and sometimes adds a script after a #.
    return new Intl.Locale(tag.replace(/_?#.*/, "").replaceAll("_", "-"));
  } catch {
    return undefined;
  }
}
