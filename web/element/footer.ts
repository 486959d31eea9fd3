import { html, nothing } from "lit/html.js";
import type { Face } from "./face.js";
import { msg } from "./words.js";

export const basisName = (basis: Face["basis"]): string => (basis === "ours" ? msg("Illustration") : msg("Reported"));

export const basisMark = (basis: Face["basis"], words: string): unknown =>
  html`<p class="basis ${basis}"><b>${basisName(basis)}</b> ${words}</p>`;

export const captionLine = (caption?: string): unknown =>
  caption ? html`<p class="own-caption" part="caption" dir="auto">${caption}</p>` : nothing;

export const notesLine = (notes: string): unknown =>
  notes ? html`<p class="notes" role="status">${notes}</p>` : nothing;
