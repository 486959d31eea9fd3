export * from "../../web/classroom/lesson.js";
export { formatWith } from "../../web/element/versions.js";
