// After a longer gap the figure was hidden or the page stalled, and the animation goes on from where it was.
const LONGEST_GAP_MS = 250;

/** Turns frame times into ticks, 60 to the second whatever the screen's rate. */
export class Clock {
  #last = Number.NEGATIVE_INFINITY;
  // Starting halfway keeps jitter on a 60 Hz screen from giving 0 ticks and then 2.
  #remainder = 0.5;

  ticksUntil(now: number): number {
    const gap = now - this.#last;
    this.#last = now;
    this.#remainder = gap > LONGEST_GAP_MS ? 0.5 : this.#remainder + gap * 0.06;
    const ticks = Math.floor(this.#remainder);
    this.#remainder -= ticks;
    return ticks;
  }
}
