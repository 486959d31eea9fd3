// The three orders of a palette, in words.
import { msg } from "../../element/words.js";

export const orderControl = () => ({
  label: msg("Order"),
  choices: { fitted: msg("Original"), shuffled: msg("Shuffled"), remapped: msg("Renumbered") },
});

export const orderSummary = (order: keyof ReturnType<typeof orderControl>["choices"]): string =>
  ({
    fitted: msg("A higher index is not a brighter colour: in grey, the glow all but vanishes."),
    shuffled: msg("The colours have moved and the indices have not, so the picture is scrambled."),
    remapped: msg("Colours and indices have moved together: new numbers, the same picture."),
  })[order];
