// What the build needs from the running engine. It runs in Node.

import { createHash } from "node:crypto";
import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { View } from "../../element/definition.js";
import { anchorOf } from "../../element/layout.js";
import { readSettings } from "../../element/settings.js";
import { layOutUnseen } from "../../element/snapshot.js";
import type { Renderers } from "../../engine/renderers.js";
import { loadRenderers } from "../../engine/renderers.js";
import { figureNames } from "../../engine/specs.js";
import type { Pane } from "../../engine/types.js";
import { loadDefinition } from "../../figures/index.js";
import { type Labelled, labelHeader } from "../../pages/common/header-words.js";
import { galleryWords } from "../../pages/gallery/words.js";
import { shipWords } from "../../pages/ship/words.js";
import type { Keys } from "../../platform/address.js";
import { ENGLISH, type Translate } from "../../platform/i18n/locale.js";
import { loadLocale } from "../../platform/i18n/shipped.js";
import { encodePng } from "../../share/png.js";
import { menuMarkup, toolsMarkup } from "../../share/tools.js";
import { PREVIEW, PREVIEWED_VIEWS, withLinkPreview } from "../command/link-preview.js";
import { reference } from "./reference.js";

/** What stands in for one instance of a figure until it runs, in print, and wherever it cannot run. */
interface Still {
  /** The pictures that a view shows, or an instrument's main one. */
  posters: (Pane & { label: string })[];
  description: string;
  summary?: string;
}

/** Throws if the keys need a note, since they are our own. */
function stillOf(t: Translate, renderers: Renderers, view: View, keys: Keys): Still {
  const { name, spec } = view.compiled;
  const { params, notes } = readSettings(t, keys, spec, view.start);
  if (notes.size > 0) throw new Error(`glow-${name}: ${[...notes.values()].join(" ")}`);
  return renderers[name]({ params }, (frame) => {
    const { captions, figure } = layOutUnseen(t, view, frame, params);
    if (captions.size === 0) captions.set(Object.keys(figure.panes)[0], "");
    const posters = [...captions].map(([pane, label]) => {
      const { width, height, rgba } = figure.panes[pane];
      return { width, height, rgba: rgba.slice(), label };
    });
    return {
      posters,
      description: view.description?.(figure) ?? view.title,
      summary: view.name && view.summary?.(figure),
    };
  });
}

/** The middle of a view's first picture, enlarged. */
function previewOf(renderers: Renderers, { compiled: { name, spec }, start }: View): Uint8Array {
  const { params } = readSettings(ENGLISH.t, {}, spec, start);
  const [{ width, height, rgba }]: Pane[] = Object.values(renderers[name]({ params }, (frame) => frame.panes()));
  const rows = PREVIEW.height / PREVIEW.scale;
  const first = ((height - rows) >> 1) * width * 4;
  return encodePng({ width, height: rows, rgba: rgba.slice(first, first + rows * width * 4) }, PREVIEW.scale);
}

/** The words on an instrument, which each of its views can be turned into. */
const termsOf = ({ title, controls }: View): string =>
  [title, ...Object.values(controls).flatMap(({ label, choices = {} }) => [label, ...Object.values(choices)])].join(
    " ",
  );

export interface Instance extends Still, Pick<View, "height"> {
  posters: (Still["posters"][number] & { file: string })[];
}

/** The parts that have words in them. */
interface Worded {
  /** Throws for a figure, view or value that does not exist. */
  instance(name: string, attributes: Keys): Instance;
  menu: string;
  /** What a screen reader calls the line in the essay's margin. */
  mark: string;
  labelHeader(header: Labelled): void;
  readingTime(minutes: number): string;
}

export interface Prerendered extends Worded {
  inLanguage(tag: string): Promise<Worded>;
  /** Every view's poster, those of the instances so far, and the picture of a link to each page, by their paths. */
  pictures(): Record<string, Uint8Array>;
  /** One of those posters. */
  poster(file: string): Uint8Array | undefined;
  /** Every small view, with the id of its place in the essay, and more words to find it by. */
  views: { figure: string; view: string; title: string; anchor: string; terms: string }[];
  withLinkPreview: typeof withLinkPreview;
  /** For each page that has `data-words`. */
  pageWords: Record<string, Record<string, string>>;
  tools: string;
  reference(): string;
}

async function load(): Promise<Prerendered> {
  const renderers = await loadRenderers();
  const definitions = await Promise.all(figureNames.map(loadDefinition));
  const keyOf = (figure: string, view?: string): string => (view ? `${figure}.${view}` : figure);
  const viewsIn = (t: Translate): Map<string, View> =>
    new Map(
      definitions.flatMap((definition) => definition(t)).map((view) => [keyOf(view.compiled.name, view.name), view]),
    );
  const views = viewsIn(ENGLISH.t);
  const posters = new Map<string, Pane>();
  /** The first picture of a view as it starts is named after the view. */
  const ownPoster = (key: string): string => {
    const file = `posters/${key}.png`;
    const view = views.get(key);
    if (view && !posters.has(file)) posters.set(file, stillOf(ENGLISH.t, renderers, view, {}).posters[0]);
    return file;
  };
  const fileFor = (pane: Pane, key: string): string => {
    const own = ownPoster(key);
    if (isDeepStrictEqual(posters.get(own)?.rgba, pane.rgba)) return own;
    const file = `posters/${createHash("sha256").update(`${pane.width}`).update(pane.rgba).digest("hex").slice(0, 8)}.png`;
    posters.set(file, pane);
    return file;
  };
  const worded = (t: Translate, views = viewsIn(t)): Worded => ({
    instance(name, attributes) {
      const key = keyOf(name, attributes.view);
      const view = views.get(key);
      if (!view) throw new Error(`There is no figure or view named ${key}.`);
      const still = stillOf(t, renderers, view, attributes);
      return {
        ...still,
        posters: still.posters.map((pane) => ({ ...pane, file: fileFor(pane, key) })),
        height: view.height,
      };
    },
    menu: menuMarkup(t),
    mark: t("reported"),
    labelHeader: (header) => labelHeader(header, t),
    readingTime: (minutes) => t`About ${minutes} minutes to read`,
  });
  return {
    ...worded(ENGLISH.t),
    inLanguage: async (tag) => worded((await loadLocale(tag)).t),
    pictures() {
      for (const key of views.keys()) ownPoster(key);
      return Object.fromEntries([
        ...[...posters].map(([file, pane]) => [file, encodePng(pane)]),
        ...Object.entries(PREVIEWED_VIEWS).map(([page, key]) => [
          `previews/${page}.png`,
          previewOf(renderers, views.get(key) as View),
        ]),
      ]);
    },
    poster(file) {
      const pane = posters.get(ownPoster(basename(file, ".png")));
      return pane && encodePng(pane);
    },
    views: [...views.values()]
      .filter(({ name }) => name)
      .map(({ compiled: { name: figure }, name: view, title }) => ({
        figure,
        view,
        title,
        anchor: anchorOf(figure, view),
        terms: termsOf(views.get(figure) as View),
      })),
    withLinkPreview,
    pageWords: { gallery: galleryWords(ENGLISH.t), ship: shipWords(ENGLISH.t) },
    tools: toolsMarkup(),
    reference: () =>
      definitions
        .map((definition, i) =>
          reference(
            definition(ENGLISH.t),
            renderers[figureNames[i]]({}, (frame) => frame.panes()),
          ),
        )
        .join("\n"),
  };
}

export const prerendered = await load();
