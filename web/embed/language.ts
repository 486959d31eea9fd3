// The iframe's words. The build bundles this once for each language, with that language's alone.
import { speech } from "../element/words.js";
import { languageOf, type Words } from "../languages/shipped.js";

const [[file, words]] = Object.entries(
  import.meta.glob<Words>("../generated/languages/*.figures.json", { import: "default", eager: true }),
);
const tag = file.replace(/.*\/|\.figures.*/g, "");
speech.page = speech.now = languageOf(tag, words);
document.documentElement.lang = tag;
