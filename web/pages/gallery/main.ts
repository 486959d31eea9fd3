// The gallery: a filter over cards that the build wrote. No figure starts until one is chosen.
import type { FigureElement } from "../../element/element.js";
import { createFigure } from "../../element/element.js";
import type { FigureName } from "../../engine/types.js";
import { messageKey } from "../../platform/i18n/locale.js";
import { onPageLocaleChange, pageLocale, t } from "../../platform/i18n/page.js";
import { defineFigures } from "../common/elements.js";
import { startHeader } from "../common/header.js";
import { showWords, startLanguages } from "../common/language-in-place.js";
import { matches } from "./search.js";
import { galleryWords } from "./words.js";

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const filter = byId("filter") as HTMLInputElement;
const cards = [...document.querySelectorAll<HTMLElement>("li[data-figure]")].map((item) => {
  const name = item.querySelector(".name") as HTMLElement;
  return { item, name, english: name.textContent };
});

const chapters = [...document.querySelectorAll("[data-chapter]")].map((heading) => ({
  heading,
  english: heading.textContent,
}));

function say(problem = ""): void {
  Object.assign(byId("problem"), { textContent: problem, hidden: !problem });
}

function applyFilter(): void {
  const texts = cards.map(({ item, name, english }) => {
    const { figure, view, caption } = item.dataset;
    const chapter = item.closest("section")?.querySelector("h2")?.textContent;
    return [name.textContent, english, `glow-${figure}`, view, chapter, caption].join(" ");
  });
  for (const [i, isMatch] of matches(texts, filter.value).entries()) cards[i].item.hidden = !isMatch;
  const shown = cards.filter(({ item }) => !item.hidden).length;
  byId("count").textContent = shown > 0 ? t`Showing ${shown} of ${cards.length}` : t("No figure has those words.");
}

function relabel(): void {
  const { messages } = pageLocale();
  showWords(galleryWords(t));
  for (const { heading, english } of chapters)
    heading.textContent = messages.get(messageKey(english, "chapter")) ?? english;
  // A view's title is a message, so no figure's code is needed to translate it.
  for (const { name, english } of cards) name.textContent = messages.get(english) ?? english;
  applyFilter();
}

/** The dialog remembers the author's choices by their figure, so each card keeps its own. */
const started = new Map<HTMLElement, FigureElement>();

async function embed(item: HTMLElement): Promise<void> {
  if (document.querySelector("li[aria-busy]")) return;
  const { figure: name, view = "" } = item.dataset;
  const figure = started.get(item) ?? byId("started").appendChild(createFigure(name as FigureName, { view }));
  item.setAttribute("aria-busy", "true");
  say();
  try {
    const [{ openEmbedDialog }] = await Promise.all([import("../../share/embed-dialog.js"), figure.ready]);
    started.set(item, figure);
    void openEmbedDialog(figure);
  } catch (error) {
    figure.remove();
    say(t`${(error as Error).message} Reload the page to try again.`);
  }
  item.removeAttribute("aria-busy");
}

defineFigures();
startHeader();
onPageLocaleChange(relabel);
startLanguages(say);
filter.addEventListener("input", applyFilter);
// Back puts the filter's text in again, with no event.
addEventListener("pageshow", applyFilter);
applyFilter();
for (const { item } of cards) item.querySelector("button")?.addEventListener("click", () => embed(item));
