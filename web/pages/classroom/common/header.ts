// The classroom is three of the header's pages, and in a course package one of them is being reported.
import { isCoursePackage } from "../../../share/home.js";
import { siteHeader } from "../../common/header.js";
import { readAddress } from "./address.js";

const PAGE_OF_MODE = new Map([
  ["lab", "lab"],
  ["marks", "lab"],
  ["practice", "practice"],
  ["worksheet", "practice"],
  ["answers", "practice"],
]);

const presentPage = (): string => PAGE_OF_MODE.get(readAddress().keys.mode) ?? "lesson";

export function markPresentPage(): void {
  const page = presentPage();
  for (const link of siteHeader().querySelectorAll<HTMLElement>("[data-page]")) {
    if (link.dataset.page !== page) link.removeAttribute("aria-current");
    else {
      link.setAttribute("aria-current", "page");
      const here = siteHeader().querySelector(".site-here") as HTMLElement;
      here.dataset.word = page;
      here.textContent = link.textContent;
    }
  }
}

/** Leaving the lab would end the session with the course site, and a lab in another tab would have none. */
export function keepStudentInCourse(): void {
  if (!isCoursePackage()) return;
  const isInPlayer = presentPage() === "lab";
  document.documentElement.classList.toggle("in-player", isInPlayer);
  for (const link of siteHeader().querySelectorAll("a")) {
    if (link.dataset.page === "lab") {
      link.hidden = !isInPlayer;
      link.removeAttribute("href");
    } else if (isInPlayer) link.target = "_blank";
  }
}
