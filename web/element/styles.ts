import figureCss from "./figure.css?inline";

export const sharedStyles: string = figureCss;

/** A sheet serves only the document that it was made for. */
const byDocument = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** Constructed sheets are parsed once for all figures, and pass a CSP that forbids inline styles. */
export function styleSheets(own = "", owner = document): CSSStyleSheet[] {
  const sheets = byDocument.get(owner) ?? new Map<string, CSSStyleSheet>();
  byDocument.set(owner, sheets);
  return [sharedStyles, own].map((css) => {
    const known = sheets.get(css);
    if (known) return known;
    const sheet = new (owner.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
    return sheet;
  });
}
