import figureCss from "./figure.css?inline";

export const sharedStyles: string = figureCss;

const sheets = new Map<string, CSSStyleSheet>();

/** Constructed sheets are parsed once for all figures, and pass a CSP that forbids inline styles. */
export function styleSheets(own = ""): CSSStyleSheet[] {
  return [sharedStyles, own].map((css) => {
    const known = sheets.get(css);
    if (known) return known;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
    return sheet;
  });
}
