export { loadRenderers } from "../../web/engine/renderers.js";
export { choicesOf } from "../../web/pages/classroom/lesson/choices.js";
export { outdatedFields, readyLessons } from "../../web/pages/classroom/lesson/standard-lesson.js";
export { loadEveryView, paramsIn } from "../../web/pages/classroom/lesson/views.js";
export { ENGLISH } from "../../web/platform/i18n/locale.js";
