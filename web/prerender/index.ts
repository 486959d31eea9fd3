// What the build needs from the running engine. It is bundled for Node.

import { FigureState } from "../element/state.js";
import { figureNames, loadCore, withFrame } from "../engine/core.js";
import { loadView } from "../figures/index.js";
import { encodePng } from "../share/png.js";
import { toolsMarkup } from "../share/tools.js";
import { placeholder } from "./placeholder.js";
import { reference } from "./reference.js";

export interface Prerendered {
  figures: Record<string, { poster: Uint8Array; width: number; height: number; placeholder: string }>;
  /** Each page's bundled style sheet, by its path from here. */
  styles: Record<string, string>;
  tools: string;
  reference: string;
}

export async function prerender(): Promise<Prerendered> {
  const core = await loadCore();
  const figures: Prerendered["figures"] = {};
  const sections: string[] = [];
  for (const name of figureNames) {
    const view = await loadView(name);
    const panes = withFrame(core, { name }, (frame) => frame.panes());
    const [main] = Object.values(panes);
    const { width, height } = main;
    figures[name] = {
      poster: encodePng(main),
      width,
      height,
      placeholder: placeholder(core, view, new FigureState(name)),
    };
    sections.push(reference(name, view, panes));
  }
  const styles = import.meta.glob<string>("../{article,classroom,workbench}/*.css", {
    query: "?inline",
    import: "default",
    eager: true,
  });
  return { figures, styles, tools: toolsMarkup(), reference: sections.join("\n") };
}
