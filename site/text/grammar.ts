/** A language needs only the forms that it has. "#" stands for the number. */
export type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export interface Grammar {
  plural(count: number, forms: PluralForms): string;
  number(value: number, options?: Intl.NumberFormatOptions): string;
  /** Of a YYYY-MM-DD date, or of a time. It is read in UTC, unless the options say otherwise. */
  date(date: string | number, options: Intl.DateTimeFormatOptions): string;
}

export function grammarOf(locale: string): Grammar {
  const number: Grammar["number"] = (value, options) => value.toLocaleString(locale, options);
  return {
    plural(count, forms) {
      const form = forms[new Intl.PluralRules(locale).select(count)] ?? forms.other;
      return form.replace("#", number(count));
    },
    number,
    date: (date, options) => new Date(date).toLocaleDateString(locale, { timeZone: "UTC", ...options }),
  };
}
