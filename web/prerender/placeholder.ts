// A figure's own markup, rendered during the build and hidden. It takes exactly the room that the running
// figure will, at any width and in any font, so nothing on the page shifts as figures load.
import { type RenderInfo, render } from "@lit-labs/ssr";
import { collectResultSync } from "@lit-labs/ssr/lib/render-result.js";
import { fallback, layout } from "../element/layout.js";
import { paneTemplate } from "../element/pane.js";
import { restingProbe, takeSnapshot } from "../element/snapshot.js";
import type { FigureState } from "../element/state.js";
import { sharedStyles } from "../element/styles.js";
import type { AnyView, Figure } from "../element/view.js";
import type { Core } from "../engine/core.js";
import placeholderStyles from "./placeholder.css?inline";

// Lit renders a <slot> only inside a host, though it needs nothing of it.
const inShadowRoot = () => ({ customElementHostStack: [{}] }) as RenderInfo;

const inert = (): void => {};

const PAINT =
  /(?<=[{;])(color|background|accent-color|cursor|border-radius|border-color|box-shadow|outline[a-z-]*|fill[a-z-]*|stroke[a-z-]*|opacity|clip-path|animation[a-z-]*|transition|translate|rotate|touch-action|pointer-events|user-select|forced-color-adjust|[a-z]+-rendering|-webkit-tap[a-z-]*):[^;}]*;?/g;

/** Drops what only paints, and then the rules that this leaves empty. */
const layoutOnly = (css: string): string => css.replace(PAINT, "").replace(/(?<=^|[{}])[^{}]+\{\}/g, "");

export function placeholder(core: Core, view: AnyView, state: FigureState): string {
  const snapshot = takeSnapshot(core, state, view, restingProbe(view, state.params, state.probe));
  const figure: Figure = {
    ...snapshot,
    name: state.name,
    params: state.params,
    playing: false,
    local: {},
    set: inert,
    setLocal: inert,
    setPlaying: inert,
    current: () => undefined,
    pane: (name, label, { bare } = {}) => paneTemplate(name, label, snapshot.panes[name], snapshot.probe, { bare }),
  };
  const markup = collectResultSync(
    render([layout(view, figure, { state, reset: inert }), fallback(true)], inShadowRoot()),
  )
    // Only what takes up room is worth its bytes.
    .replace(/<!--.*?-->|<canvas class="even".*?<\/canvas>|<table>.*?<\/table>/gs, "")
    .replace(/(<(svg|select|dl)\b[^>]*>).*?(<\/\2>)/gs, "$1$3")
    .replace(/\s+(aria-[a-z]+|role|tabindex|data-pane|min|max|value)="[^"]*"/g, "")
    .replace(/ type="button"| style="(background|--order|left)[^"]*"|<\?>/g, "")
    .replace(/[ \n]+/g, " ")
    .replaceAll("<canvas", "<svg")
    .replaceAll("</canvas>", "</svg>")
    .replace(/<svg class="[^"]*" width="(\d+)" height="(\d+)"/g, '<svg class="room" viewBox="0 0 $1 $2"');
  const styles = layoutOnly(sharedStyles + placeholderStyles + (view.styles ?? ""));
  return `<template shadowrootmode="open"><style>${styles}</style>${markup}</template>`;
}
