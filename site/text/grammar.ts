/** A language needs only the forms that it has. "#" stands for the number. */
export type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export interface Grammar {
  plural(count: number, forms: PluralForms): string;
  percent(hundredths: number): string;
  /** Of a YYYY-MM-DD date, or of a time in UTC. */
  dayAndMonth(date: string): string;
}

export function grammarOf(locale: string): Grammar {
  return {
    plural(count, forms) {
      const form = forms[new Intl.PluralRules(locale).select(count)] ?? forms.other;
      return form.replace("#", count.toLocaleString(locale));
    },
    percent: (hundredths) => (hundredths / 100).toLocaleString(locale, { style: "percent" }),
    dayAndMonth: (date) =>
      new Date(date).toLocaleDateString(locale, { day: "numeric", month: "long", timeZone: "UTC" }),
  };
}
