// One figure that fills an iframe. The frame may be sandboxed, so this touches no storage and no history.
import "../index.js";
import { playerOf } from "../element/element.js";
import { optionIn } from "../element/reading.js";
import { adoptStyles } from "../element/styles.js";
import { loadFace } from "../faces.js";
import { keepFitted } from "../page/fit.js";
import { keysInUrl } from "../share/address.js";
import { applyKeys, figureIn, unknownFigure } from "../share/link.js";
import { listenToTools, toolsMarkup } from "../share/tools.js";
import styles from "./embed.css?inline";

function postHeight(height: number): void {
  parent.postMessage({ subject: "glowtable.resize", height }, "*");
  parent.postMessage({ subject: "lti.frameResize", height }, "*");
}

let stopFitting: (() => void) | undefined;

async function show(): Promise<void> {
  const { keys, problem } = keysInUrl(location);
  const name =
    figureIn(keys) ?? figureIn({ figure: new URLSearchParams(location.search).get("figure") ?? "" }) ?? "scene";
  const figure = document.createElement(`glow-${name}`);
  const { title } = await loadFace(name, optionIn(keys, "view"));
  document.title = `${title} · Glowtable`;
  figure.innerHTML = toolsMarkup(["link"]);
  figure.append(Object.assign(new Image(), { loading: "lazy", alt: title, src: `posters/${name}.png` }));
  applyKeys(figure, keys, "keys");
  const { state } = playerOf(figure);
  const { theme } = state;
  state.remark = problem ?? (keys.figure === undefined || figureIn(keys) ? undefined : unknownFigure(keys));
  document.documentElement.style.colorScheme = theme?.replace("projector", "light") ?? "";
  document.querySelector("main")?.replaceChildren(figure);
  stopFitting?.();
  stopFitting = keepFitted(figure, document.documentElement, {
    fontSize: theme === "projector" ? 20 : 15,
    onNaturalHeight: postHeight,
  });
}

if ("adoptedStyleSheets" in document) adoptStyles(document, [styles]);
listenToTools("index.html");
addEventListener("hashchange", show);
void show();
