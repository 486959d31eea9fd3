// Finds every message in the source, and writes it and its translations to web/platform/generated.
import { parseSync, Visitor } from "vite";
import { essayPoFile, essayWords, faultsIn, passagesIn } from "./essay-translations.js";
import { chaptersIn, sourceOf } from "./page.js";
import { shippedTags, translationsIn, updatePoFile } from "./po-files.js";
import { BuildError, filesIn, read, write } from "./shell.js";

const OUT = "web/platform/generated";

/** A message that only these places use is downloaded only by their pages. Every page and embed has the rest. */
const PARTS = {
  classroom: /^(pages\/classroom|platform\/(i18n\/(po|translation-file)|stored-format))/,
  workbench: /^(pages\/(workbench|gallery|ship)|engine\/formats|cpp\/formats)/,
};

/** @typedef {{ english: string, places: Set<string>, values: string[] }} Message */

/** `t`, or a member of that name such as `figure.t`. @param {import("vite").ESTree.Expression} node */
function isTranslate(node) {
  const name = node.type === "MemberExpression" ? node.property : node;
  return "name" in name && name.name === "t";
}

/** @returns {Message[]} */
function findMessages() {
  /** @type {Map<string, Message>} */
  const found = new Map();
  const isSource = /^web\/(?!.*\/generated\/).*\.ts$|^cpp\/formats\//;
  for (const file of [...filesIn("web"), ...filesIn("cpp")].filter((name) => isSource.test(name))) {
    const source = read(file);
    /** @param {string} english @param {string[]} values */
    const add = (english, values = []) => {
      const message = found.get(english) ?? { english, places: new Set(), values };
      message.places.add(file.replace(/^web\/|\.\w+$/g, ""));
      found.set(english, message);
    };
    if (file.startsWith("cpp/")) {
      // C++ joins the literals that stand side by side.
      for (const [, literals] of source.matchAll(/\bt\(((?:\s*"[^"]*")+)/g)) add(literals.replace(/^\s*"|"\s*"?/g, ""));
      continue;
    }
    new Visitor({
      CallExpression({ callee, arguments: [first, context] }) {
        if (!isTranslate(callee) || context?.type === "SpreadElement") return;
        if (first.type !== "Literal")
          throw new BuildError(`${file}: t(${source.slice(first.start, first.end)}) is not a literal.`);
        add(context?.type === "Literal" ? `${context.value}\u0004${first.value}` : String(first.value));
      },
      TaggedTemplateExpression({ tag, quasi: { quasis, expressions } }) {
        if (!isTranslate(tag)) return;
        add(
          quasis.map(({ value }, i) => `${i > 0 ? `{${i - 1}}` : ""}${value.cooked}`).join(""),
          expressions.map(({ start, end }, i) => `{${i}}: ${source.slice(start, end)}`),
        );
      },
    }).visit(parseSync(file, source).program);
  }
  return [...found.values()];
}

/** Where it is used, and what its placeholders stand for. @param {Message} message */
const commentOn = ({ places, values }) =>
  [[...places].slice(0, 3).join(", "), ...values].join("; ").replace(/\s+/g, " ");

/** @param {string} tag */
const fileOf = (tag) => `web/platform/i18n/${tag}.po`;

/** The gallery's headings are the essay's. @param {string} tag */
function chapterTitles(tag) {
  const words = essayWords(tag);
  return chaptersIn(sourceOf("essay")).map(({ innerHTML: title }) => [
    `chapter\u0004${title}`,
    words.get(title) ?? title,
  ]);
}

export function generateMessages() {
  const messages = findMessages();
  const list = messages.map((message) => [message.english, commentOn(message)]);
  write(`${OUT}/messages.ts`, `export const messages: string[][] = ${JSON.stringify(list)};\n`);
  for (const tag of shippedTags()) {
    const words = translationsIn(fileOf(tag));
    /** @type {Record<string, unknown[]>} */
    const parts = { figures: [], classroom: [], workbench: chapterTitles(tag) };
    for (const { english, places } of messages.filter((message) => words.has(message.english))) {
      const [part] = Object.entries(PARTS).find(([, own]) => [...places].every((place) => own.test(place))) ?? [
        "figures",
      ];
      parts[part].push([english, words.get(english)]);
    }
    for (const [part, pairs] of Object.entries(parts))
      write(`${OUT}/languages/${tag}.${part}.json`, JSON.stringify(pairs));
  }
}

/**
 * Gives each shipped language an entry for a new message or passage, and drops those that are no longer used.
 * It lists what still shows in English.
 */
export function updateTranslations() {
  const messages = findMessages().map(({ english }) => english);
  const passages = passagesIn(sourceOf("essay"));
  for (const tag of shippedTags()) {
    updatePoFile(fileOf(tag), messages);
    updatePoFile(essayPoFile(tag), passages);
    const [words, essay] = [fileOf(tag), essayPoFile(tag)].map(translationsIn);
    const unfinished = [
      ...messages.filter((english) => !words.has(english)).map((english) => [english, "is missing or fuzzy"]),
      ...passages.flatMap((english) => faultsIn(english, essay.get(english)).map((fault) => [english, fault])),
    ];
    for (const [english, fault] of unfinished)
      console.log(`${tag}: “${english.slice(0, 60)}”: its translation ${fault}.`);
  }
}
