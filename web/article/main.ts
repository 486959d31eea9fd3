import "../index.js";
import type { GlowElement } from "../element/element-types.js";
import { obstacle } from "../element/fallback.js";
import { startLanguages } from "../languages/figures-only.js";
import { startThemeButton } from "../page/theme.js";
import { listenToTools } from "../share/tools.js";
import { explore } from "./explore.js";
import { followLinks } from "./links.js";
import { startPauseAll } from "./pause-all.js";

const figures = [...document.querySelectorAll<GlowElement>("article figure > :first-child")];

startThemeButton();
if (!obstacle()) {
  listenToTools(location.pathname, explore);
  startLanguages();
  followLinks();
  void figures[0].ready.catch(() => {}).then(() => startPauseAll(figures));
} else {
  document.documentElement.classList.add("no-engine");
}
