export { mark } from "../../web/classroom/practice/marking.ts";
export { grouped } from "../../web/element/format.ts";
export { msg, shippedTag, speaking, str } from "../../web/element/words.ts";
export { messages } from "../../web/generated/messages.ts";
export { readWordsFile, wordsFile } from "../../web/languages/file.ts";
export { readPo } from "../../web/languages/po.ts";
export { isSound } from "../../web/languages/translation.ts";
