// One figure that fills an iframe. The build bundles this once for each module, with that module's figures alone.
import "../index.js";
import { playerOf } from "../element/element.js";
import { keepFitted } from "../page/fit.js";
import { framedFigure } from "../share/framed.js";
import { figureIn, unknownFigure } from "../share/link.js";
import { posterOf, request } from "./request.js";

function postHeight(height: number): void {
  parent.postMessage({ subject: "glowtable.resize", height }, "*");
  parent.postMessage({ subject: "lti.frameResize", height }, "*");
}

const { module, tag } = request();
let stopFitting: (() => void) | undefined;

function show(): void {
  const wanted = request();
  const { name, keys, problem } = wanted;
  const figure = framedFigure(name, keys);
  const player = playerOf(figure);
  const { theme } = player.state;
  player.state.remark = problem ?? (keys.figure === undefined || figureIn(keys) ? undefined : unknownFigure(keys));
  document.documentElement.dataset.theme = theme ?? "";
  document.documentElement.classList.toggle("view", Boolean(player.state.view));
  document.querySelector("main")?.replaceChildren(figure);
  figure.ready.then(
    () => {
      document.title = `${player.face?.title} · Glowtable`;
    },
    () => figure.append(posterOf(wanted)),
  );
  stopFitting?.();
  stopFitting = keepFitted(figure, document.documentElement, {
    fontSize: theme === "projector" ? 20 : 15,
    leastShare: 0.8,
    onNaturalHeight: postHeight,
  });
}

addEventListener("hashchange", () =>
  request().module === module && request().tag === tag ? show() : location.reload(),
);
show();
