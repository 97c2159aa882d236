/** "#" stands for the number. */
export type PluralForms<Form extends Intl.LDMLPluralRule> = Record<Form | "other", string>;

export interface Grammar<Form extends Intl.LDMLPluralRule> {
  plural(count: number, forms: PluralForms<Form>): string;
  number(value: number, options?: Intl.NumberFormatOptions): string;
  /** Of a YYYY-MM-DD date, or of a time. It is read in UTC, unless the options say otherwise. */
  date(date: string | number, options: Intl.DateTimeFormatOptions): string;
  /** The time of day where the reader is. By default, that at which the hosting's daily quotas start again. */
  clock(time?: string): string;
}

/** `Form` names the language's plural forms beside "other", so that a sentence which lacks one does not compile. */
export function grammarOf<Form extends Intl.LDMLPluralRule>(locale: string): Grammar<Form> {
  const number: Grammar<Form>["number"] = (value, options) => value.toLocaleString(locale, options);
  return {
    plural(count, forms) {
      const form = forms[new Intl.PluralRules(locale).select(count) as Form] ?? forms.other;
      return form.replace("#", number(count));
    },
    number,
    date: (date, options) => new Date(date).toLocaleDateString(locale, { timeZone: "UTC", ...options }),
    clock: (time) => new Date(time ?? new Date().setUTCHours(24, 0)).toLocaleTimeString(locale, { timeStyle: "short" }),
  };
}

/** So that a name or a word which runs the other way does not reorder the sentence around it. */
export function isolate(words: string): string {
  return `\u2068${words}\u2069`;
}
