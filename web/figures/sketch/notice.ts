// A sentence about the sketch's path, such as that the drawing is full. It lasts only as long as that path does.
import { valueToText } from "../../element/param-text.js";
import type { Sketch, Values } from "./types.js";

const pathIn = ({ path, text, drawing }: Values): string => (path === "text" ? `text ${text}` : valueToText(drawing));

/** Call it after setting the path that it is about. */
export function setNotice(figure: Sketch, text: string): void {
  const now = figure.current();
  if (now) figure.setLocal({ notice: [text, pathIn(now.params)] });
}

export function noticeOn({ local, params }: Sketch): string {
  const [text, about] = (local.notice ?? []) as string[];
  return text && about === pathIn(params) ? text : "";
}
