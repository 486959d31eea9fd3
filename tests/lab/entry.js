export { readClassFile } from "../../web/classroom/lab/class-files.ts";
export { csvOf } from "../../web/classroom/lab/csv.ts";
export { loadLab } from "../../web/classroom/lab/lab.ts";
export { Markbook } from "../../web/classroom/lab/markbook.ts";
export { starterZip } from "../../web/classroom/lab/starter/index.ts";
export { wrongAt } from "../../web/classroom/lab/verdict.ts";
export { handInFormat, readWork, storeFormat, writeWork } from "../../web/classroom/lab/work.ts";
