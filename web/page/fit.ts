// Fits a figure into a box of fixed height, as an iframe or a slide is, so that nothing scrolls.
import { playerOf } from "../element/element.js";

export interface FitOptions {
  /** The size of type to use if there is room, in pixels. */
  fontSize: number;
  /** Told the height that the figure would like at this width, whenever that changes. */
  onNaturalHeight?(height: number): void;
}

interface Arrangement {
  fontSize: number;
  /** Puts controls and inspector to the right of the pictures. */
  beside: boolean;
  /** The share of their room that the pictures take. */
  stage: number;
}

const TYPE_SHARES = [1, 0.9, 0.8, 0.72];
const STAGE_SHARES = [1, 0.9, 0.8, 0.7, 0.6, 0.5];
const BESIDE_FROM_EM = 48;

/** Returns the figure's height when so arranged. */
function arrange(figure: HTMLElement, { fontSize, beside, stage }: Arrangement): number {
  figure.style.setProperty("--glow-font-size", `${fontSize}px`);
  figure.style.setProperty("--stage-width", `${100 * stage}%`);
  figure.toggleAttribute("data-beside", beside);
  return figure.offsetHeight;
}

/** Of the arrangements that fit, the one with the best balance of large pictures and large type. */
function bestArrangement(figure: HTMLElement, room: number, largest: number): Arrangement {
  const stageWidth = (): number => figure.shadowRoot?.querySelector<HTMLElement>(".stage")?.offsetWidth ?? 0;
  let best = { arrangement: { fontSize: largest, beside: false, stage: 1 }, score: Number.NEGATIVE_INFINITY };
  for (const share of TYPE_SHARES) {
    const fontSize = largest * share;
    for (const beside of figure.offsetWidth > BESIDE_FROM_EM * fontSize ? [false, true] : [false]) {
      for (const stage of STAGE_SHARES) {
        if (figure.offsetWidth * stage * share ** 2 <= best.score) break;
        const arrangement = { fontSize, beside, stage };
        const overflow = arrange(figure, arrangement) - room;
        const score = overflow > 0 ? -overflow : stageWidth() * share ** 2;
        if (score > best.score) best = { arrangement, score };
        if (overflow <= 0) break;
      }
    }
  }
  return best.arrangement;
}

/** Keeps `figure` no taller than `box`, whose height must not depend on it. Returns a function that stops. */
export function keepFitted(
  figure: HTMLElement,
  box: HTMLElement,
  { fontSize, onNaturalHeight }: FitOptions,
): () => void {
  const sizes = (): string => `${box.clientWidth} ${box.clientHeight} ${figure.offsetHeight}`;
  let fitted = "";
  let natural = 0;
  let pending = 0;
  const fit = (): void => {
    if (sizes() === fitted || box.clientHeight === 0) return;
    arrange(figure, { fontSize, beside: false, stage: 1 });
    figure.style.scale = "";
    const wanted = Math.ceil(figure.getBoundingClientRect().height);
    if (wanted !== natural && wanted > 0) onNaturalHeight?.(wanted);
    natural = wanted;
    const height = arrange(figure, bestArrangement(figure, box.clientHeight, fontSize));
    // The last resort, in a box too low for any arrangement.
    figure.style.transformOrigin = "top";
    figure.style.scale = height > box.clientHeight ? String(box.clientHeight / height) : "";
    fitted = sizes();
    playerOf(figure).invalidate();
  };
  // In the next frame, since resizing inside an observer's callback is an error.
  const resizes = new ResizeObserver(() => {
    cancelAnimationFrame(pending);
    pending = requestAnimationFrame(fit);
  });
  resizes.observe(box);
  resizes.observe(figure);
  return () => {
    cancelAnimationFrame(pending);
    resizes.disconnect();
  };
}
