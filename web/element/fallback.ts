// The element's children, shown until the figure runs and whenever it cannot. It needs none of the figure's code.
import hostStyles from "./host.css?inline";
import { adoptStyles } from "./styles.js";
import { msg, str } from "./words.js";

/** Safari 16.4, Chrome 111 and Firefox 121 have all that we use, and these came last. */
const isRecentBrowser = (): boolean =>
  "adoptedStyleSheets" in document &&
  ["selector(:has(a))", "color:color-mix(in srgb,red,red)", "top:1lh"].every((feature) => CSS.supports(feature));

/** Why no figure can run in this browser, if none can. */
export function obstacle(): string | undefined {
  if (!isRecentBrowser()) return msg("this browser is older than Safari 16.4, Chrome 111 or Firefox 121");
  return typeof WebAssembly === "undefined" ? msg("WebAssembly is switched off") : undefined;
}

/** Set only for a classic script. From another origin and without CORS, it cannot tell where its other files are. */
const tag = globalThis.document?.currentScript as HTMLScriptElement | null;

export function whyUnloaded({ message }: Error): string {
  if (
    tag?.src.includes("glowtable.js") &&
    tag.src.startsWith("http") &&
    !tag.src.startsWith(origin) &&
    !tag.crossOrigin
  )
    return msg('its script tag needs type="module"');
  if (location.protocol === "file:") return msg("browsers load no modules into a page that is opened from a folder");
  return msg(str`some of its code did not load (${message})`);
}

export class Fallback {
  readonly #root: ShadowRoot;
  readonly #box = document.createElement("div");

  constructor(root: ShadowRoot) {
    this.#root = root;
    this.#box.setAttribute("part", "fallback");
    this.#box.className = "fallback";
    this.#box.append(document.createElement("slot"));
    root.replaceChildren(this.#box);
  }

  show(reason?: string, retry?: () => void): void {
    if ("adoptedStyleSheets" in document) adoptStyles(this.#root, [hostStyles]);
    this.#box.hidden = false;
    this.#box.querySelector("p")?.remove();
    if (!reason) return;
    const line = this.#box.appendChild(Object.assign(document.createElement("p"), { className: "reason" }));
    line.setAttribute("part", "reason");
    line.setAttribute("role", "status");
    line.append(reason);
    if (retry)
      line.append(Object.assign(document.createElement("button"), { textContent: msg("Try again"), onclick: retry }));
  }

  /** @param styles Those of the figure that takes its place. */
  hide(styles: string[]): void {
    this.show();
    adoptStyles(this.#root, [hostStyles, ...styles]);
    this.#box.hidden = true;
  }
}
