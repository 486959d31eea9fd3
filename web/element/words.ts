// Every word of a figure passes through here, as a whole sentence with placeholders, so that it can be translated.
// Call `msg` while drawing, not while a module loads, or the words cannot follow a change of language.
export { msg, str } from "@lit/localize";

const rules = new Intl.PluralRules("en");

/** The sentence that suits a count. */
export const plural = (count: number, forms: { [Form in Intl.LDMLPluralRule]?: string } & { other: string }): string =>
  forms[rules.select(count)] ?? forms.other;
