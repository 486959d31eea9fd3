// What a copy is to hold: the figures that are asked for, and all that earlier copies left, which shares their scripts.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { editPage, previewFile, siteIn, withLinkPreview } from "./link-preview.js";
import type { EarlierCopies } from "./record.js";

/** Each file's bytes, by its path in the copy. */
export type Contents = Map<string, Buffer>;

/** All that each figure may load, as an element or in an iframe, in any view and language. */
type FigureFiles = Record<string, string[]>;

const pathsIn = (folder: string): string[] =>
  (readdirSync(folder, { recursive: true }) as string[])
    .map((file) => file.replaceAll(sep, "/"))
    .filter((file) => statSync(join(folder, file)).isFile());

const contentsOf = (folder: string, files = pathsIn(folder)): Contents =>
  new Map(files.map((file) => [file, readFileSync(join(folder, file))]));

const figureFilesIn = (home: string): FigureFiles =>
  JSON.parse(readFileSync(join(home, "lib/figure-files.json"), "utf8"));

/** @param only Names of figures, with commas between them. */
export function figuresNamed(home: string, only: string): string[] {
  const loads = figureFilesIn(home);
  return (only.toLowerCase().match(/[^\s,]+/g) ?? [""]).map((typed) => {
    const name = typed.replace(/^glow-/, "");
    if (Object.hasOwn(loads, name)) return name;
    throw new Error(`There is no figure "${typed}". --only takes some of: ${Object.keys(loads).join(", ")}.`);
  });
}

/** The figures that the folder is to hold, or nothing if it holds the whole site. */
function figuresToHold(asked: string[], loads: FigureFiles, earlier: EarlierCopies): string[] | undefined {
  if (earlier.files.includes("essay.js")) return undefined;
  return Object.keys(loads).filter((name) => asked.includes(name) || earlier.files.includes(`posters/${name}.png`));
}

/** Whether index.html will be the essay, changed or not, and not a page of the owner's. */
function willHaveEssay(essay: Buffer | undefined, earlier: EarlierCopies): boolean {
  if (!essay) return false;
  const page = earlier.read("index.html");
  if (!page) return !existsSync(join(earlier.folder, "index.html"));
  if (!earlier.files.includes("index.html")) return page.equals(essay);
  const isCutShort = page.equals(essay.subarray(0, page.length)) || earlier.stoppedAt() === "index.html";
  return isCutShort || earlier.isIntact("index.html") || page.includes('src="essay.js"');
}

/** web/share/home.ts looks for it. */
const NO_ESSAY_MARK = '<meta name="without-essay" content="true">';

/** Where the essay goes when index.html is someone's own. web/pages/common/language.ts knows the name too. */
export const MOVED_ESSAY = "glowtable-essay.html";

function linkedToMovedEssay(html: string, site?: string): string {
  return editPage(html, (page) => {
    page.querySelector("head")?.insertAdjacentHTML("beforeend", `<meta name="essay" content="${MOVED_ESSAY}">`);
    for (const link of page.querySelectorAll("[href]")) {
      const { href } = link.rawAttributes;
      const isRoot = site && link.matches("link[hreflang=en]");
      link.setAttribute("href", isRoot ? href + MOVED_ESSAY : href.replace(/(?<=^|^\.\.\/)index\.html/, MOVED_ESSAY));
    }
  });
}

interface Choices {
  /** Names of figures. */
  only?: string[];
  /** The address of the copy. */
  site?: string;
}

interface Plan {
  contents: Contents;
  /** Unless it is the whole site. */
  figures?: string[];
  hasEssay: boolean;
}

/** @param home The package's folder. */
export function planCopy(home: string, { only, site: given }: Choices, earlier: EarlierCopies): Plan {
  const loads = figureFilesIn(home);
  const figures = only === undefined ? undefined : figuresToHold(only, loads, earlier);
  // Adding a figure must not take the pictures from the pages' link previews.
  const site = given ?? (only === undefined ? undefined : siteIn(String(earlier.read("embed.html") ?? "")));
  const files = figures?.flatMap((name) => loads[name]).concat(site ? previewFile("embed.html") : []);
  const contents = contentsOf(join(home, "dist"), files);
  const rewrite = (isWanted: (file: string) => boolean, edit: (html: string, file: string) => string): void => {
    for (const [file, bytes] of contents) if (isWanted(file)) contents.set(file, Buffer.from(edit(`${bytes}`, file)));
  };
  const isPage = (file: string): boolean => file.endsWith(".html");
  const withPreviews = (html: string, file: string): string => (site ? withLinkPreview(html, file, site) : html);

  const essay = contents.get("index.html");
  const hasEssay = willHaveEssay(essay && Buffer.from(withPreviews(`${essay}`, "index.html")), earlier);
  if (!hasEssay) {
    rewrite(isPage, (html) =>
      editPage(html, (page) => page.querySelector("head")?.insertAdjacentHTML("beforeend", NO_ESSAY_MARK)),
    );
    for (const [file, bytes] of contentsOf(join(home, "lib/without-essay"))) contents.set(file, bytes);
  }
  // Once it is there it stays up to date, since readers may have links to it.
  if (essay && (!hasEssay || earlier.files.includes(MOVED_ESSAY)))
    contents.set(MOVED_ESSAY, contents.get("index.html") as Buffer);
  rewrite(isPage, withPreviews);
  if (essay && !hasEssay) {
    const isSitePage = (file: string): boolean => isPage(file) && !/^(embed|glowtable-offline)\./.test(file);
    rewrite(isSitePage, (html) => linkedToMovedEssay(html, site));
  }
  // From this, a figure that does not load can tell that it was left out.
  if (figures)
    rewrite(isPage, (html) =>
      editPage(html, (page) => page.querySelector("main")?.setAttribute("data-figures", figures.join(" "))),
    );
  return { contents, figures, hasEssay };
}
