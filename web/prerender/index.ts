// What the build needs from the running engine. It is bundled for Node.
import type { Face } from "../element/face.js";
import { basisName } from "../element/footer.js";
import type { Keys } from "../element/keys.js";
import { figureNames, loadCore, withFrame } from "../engine/core.js";
import { loadFace, loadViews } from "../faces.js";
import { menuMarkup, toolsMarkup } from "../share/tools.js";
import { reference } from "./reference.js";
import { type Still, stillOf } from "./still.js";

export interface Instance extends Still, Pick<Face, "basis" | "height"> {
  mark: string;
}

export interface Prerendered {
  /** Throws for a figure, view or value that does not exist. */
  instance(name: string, attributes: Keys): Instance;
  /** The first picture of each instrument and view, by its file's name. */
  posters: Record<string, Uint8Array>;
  /** Each page's bundled style sheet, by its path from here. */
  styles: Record<string, string>;
  tools: string;
  menu: string;
  reference: string;
}

export async function prerender(): Promise<Prerendered> {
  const core = await loadCore();
  const faces = new Map<string, Face>();
  const sections: string[] = [];
  for (const name of figureNames) {
    const [instrument, views] = [await loadFace(name), await loadViews(name)];
    faces.set(name, instrument);
    for (const view of views) faces.set(`${name}.${view.view}`, view);
    sections.push(
      reference(
        instrument,
        views,
        withFrame(core, { name }, (frame) => frame.panes()),
      ),
    );
  }
  const instance: Prerendered["instance"] = (name, attributes) => {
    const key = attributes.view ? `${name}.${attributes.view}` : name;
    const face = faces.get(key);
    if (!face) throw new Error(`There is no figure or view named ${key}.`);
    return { ...stillOf(core, face, attributes), basis: face.basis, height: face.height, mark: basisName(face.basis) };
  };
  const posters = [...faces].map(([key, face]) => [`${key}.png`, stillOf(core, face, {}).posters[0].png]);
  const styles = import.meta.glob<string>("../{article,classroom,workbench}/*.css", {
    query: "?inline",
    import: "default",
    eager: true,
  });
  return {
    instance,
    posters: Object.fromEntries(posters),
    styles,
    tools: toolsMarkup(),
    menu: menuMarkup(),
    reference: sections.join("\n"),
  };
}
