// The four things to work on, of which one shows. The address names it, so a reload comes back to it.
import { html, type TemplateResult } from "lit/html.js";
import { onAddressChange } from "../../platform/address.js";
import { t } from "../../platform/i18n/page.js";

export const PANEL_FIGURES = { sketch: "sketch", glow: "scene", explosions: "explosion", tables: "lookup" } as const;
export type Panel = keyof typeof PANEL_FIGURES;
export const panelNames = Object.keys(PANEL_FIGURES) as Panel[];

const titles = (): Record<Panel, string> => ({
  sketch: t("Sketch"),
  glow: t("Glow"),
  explosions: t("Explosions"),
  tables: t("Tables"),
});

/** Such an address holds a linked sketch, which a panel's name must not replace. */
const holdsKeys = (): boolean => location.hash.includes("=");

/** Fires `change` when another is shown. */
export class Panels extends EventTarget {
  shown: Panel = "sketch";

  constructor() {
    super();
    onAddressChange(() => this.#followAddress());
    this.#followAddress();
  }

  show(panel: Panel): void {
    if (!holdsKeys() && panel !== this.shown) history.replaceState(history.state, "", `#${panel}`);
    this.#reveal(panel);
  }

  links(): TemplateResult[] {
    const choose = (panel: Panel) => (event: MouseEvent) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.show(panel);
    };
    return panelNames.map(
      (panel) => html`
        <a href="#${panel}" aria-current=${panel === this.shown} @click=${choose(panel)}>${titles()[panel]}</a>
      `,
    );
  }

  #followAddress(): void {
    this.#reveal(
      panelNames.find((panel) => location.hash === `#${panel}`) ??
        (location.hash === "#saving" ? this.shown : "sketch"),
    );
  }

  #reveal(panel: Panel): void {
    this.shown = panel;
    for (const name of panelNames) (document.getElementById(name) as HTMLElement).hidden = name !== panel;
    this.dispatchEvent(new Event("change"));
  }
}
