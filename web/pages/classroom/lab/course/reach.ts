// Whether the course site is there. Its run-time says "true" even when it is not, but it serves our own page only while
// it is up and the student is logged in.

import { MARK_NAME } from "./package-mark.js";

const PATIENCE_MS = 10_000;

/** A site that never serves the page when it is asked, as one with signed addresses may not, tells us nothing by that. */
let hasServed = false;

export async function askSite(): Promise<"up" | "down" | "refused"> {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(location.href, { cache: "no-store", redirect: "manual", signal });
    if (response.status >= 500) return "down";
    const isOurs = response.ok && (await response.text()).includes(MARK_NAME);
    hasServed ||= isOurs;
    return isOurs || !hasServed ? "up" : "refused";
  } catch {
    return "down";
  }
}
