import "../index.js";
import { loadCore } from "../engine/core.js";
import { startThemeButton } from "../page/theme.js";
import { listenToTools } from "../share/tools.js";
import { followLinks } from "./links.js";
import { startPauseAll } from "./pause-all.js";

listenToTools(location.pathname);
followLinks();
startThemeButton();
loadCore().then(startPauseAll, () => document.documentElement.classList.add("no-engine"));
