export { linkFormat } from "../../web/element/keys.js";
export { linkNotes, readKeys, upToDate } from "../../web/element/reading.js";
export { formatWith } from "../../web/element/versions.js";
export { encodeParams } from "../../web/engine/params.js";
