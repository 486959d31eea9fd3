import { msg } from "./words.js";

export const hex = (value: number, digits: number): string =>
  `0x${value.toString(16).toUpperCase().padStart(digits, "0")}`;

/** A 16.16 number with its point shown: 0x0003.3333. */
export const fixedHex = (bits: number): string => hex(bits, 8).replace(/.{4}$/, ".$&");

// toLocaleString would load the browser's locale data in the middle of a frame.
/** For amounts, with the mark that the language's "1,000" has. Indices and other code are never grouped. */
export const grouped = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, msg("1,000").slice(1, -3));

export const counted = (count: number, noun: string): string => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

export const percent = (share: number): string => `${100 * share}%`;

export const range = (length: number): number[] => Array.from({ length }, (_, i) => i);
