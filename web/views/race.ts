import { viewsOf } from "../element/view.js";
import { msg } from "../element/words.js";
import { course, raceLines, raceStyles, starter } from "../figures/shared/hicolor-race.js";
import { compiled } from "../generated/figures/race.js";
import styles from "./race.css?inline";

export const views = viewsOf(compiled, () => ({
  bars: {
    title: msg("Is a look-up still quicker?"),
    basis: "ours",
    height: [285, 425],
    styles: raceStyles + styles,
    controls: { frame: { label: msg("Race"), custom: starter } },
    stage: (figure) => course(figure, "table", msg("The test sprite")),
    story: raceLines,
  },
}));
