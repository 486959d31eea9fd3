export { choicesOf } from "../../web/pages/classroom/lesson/choices.js";
export * from "../../web/pages/classroom/lesson/lesson.js";
export { documentFormat } from "../../web/platform/stored-format.js";
