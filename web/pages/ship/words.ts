import type { Translate } from "../../platform/i18n/locale.js";

/** By the `data-words` of the elements that hold them. The build writes them in English. */
export const shipWords = (t: Translate): Record<string, string> => ({
  title: t("A game in one page"),
  lead: t(
    "The trail is the essay’s glow, and the blasts are its explosions. Both come from our small library, which your own program can use too.",
  ),
  about: t("A small ship flies over hills at dusk, and leaves a trail of blue light."),
  steering: t(
    "The ship follows your pointer or finger. Click or tap to set off an explosion. With a keyboard, tab to the picture, steer with the arrows, and press Space.",
  ),
  source: t("The source"),
  yours: t("Make it yours"),
  runJs: t(
    "One HTML file holds the game and the library. Open it in a browser to play, and in a text editor to change the game.",
  ),
  save: t("Download the game"),
  library: t("Download only the library, draw.js"),
  run: t("Build it"),
  runCpp: t(
    "It draws the same frames as the JavaScript. With CMake and SDL2 installed, run these commands in a copy of Glowtable’s repository:",
  ),
});
