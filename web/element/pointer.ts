/** Follows one pointer until it is released, wherever it goes. `end` is not called if the page takes over to scroll. */
export function followPointer(
  down: PointerEvent,
  move: (event: PointerEvent) => void,
  end?: (event: PointerEvent) => void,
): void {
  const target = down.target as HTMLElement;
  const following = new AbortController();
  const on = (
    type: "pointermove" | "pointerup" | "lostpointercapture",
    listener: (event: PointerEvent) => void,
  ): void => target.addEventListener(type, (event) => event.pointerId === down.pointerId && listener(event), following);
  if (down.isTrusted) target.setPointerCapture(down.pointerId);
  on("pointermove", move);
  on("pointerup", (event) => {
    following.abort();
    end?.(event);
  });
  on("lostpointercapture", () => following.abort());
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const SHIFT_STRIDE = 8;

/** Takes an arrow key and says how far it moves. */
export function arrowStep(event: KeyboardEvent): [number, number] | undefined {
  if (!Object.hasOwn(ARROWS, event.key) || event.altKey || event.metaKey) return undefined;
  event.preventDefault();
  const [x, y] = ARROWS[event.key];
  const stride = event.shiftKey ? SHIFT_STRIDE : 1;
  return [x * stride, y * stride];
}

/** Keeps the keys and swipes that work a control from also turning the slide that the figure is on. */
export function containInput(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    const { key, target, ctrlKey, metaKey } = event as KeyboardEvent;
    if (!root.contains(target as Node) || ctrlKey || metaKey) return;
    const takesText = (target as Element).matches("select, textarea, [type=number], [type=text]") && key.length === 1;
    const takesPages = (target as Element).matches("input, select, textarea") && key.startsWith("Page");
    if (takesText || takesPages || /^(Arrow.*|Home|End|Enter| )$/.test(key)) event.stopPropagation();
  });
  for (const type of ["pointerdown", "pointermove", "touchstart", "touchmove"]) {
    root.addEventListener(
      type,
      (event) =>
        (event.target as Element).matches("input, textarea, .handle, .drags, .holds") && event.stopPropagation(),
      { passive: true },
    );
  }
}

const SIDEWAYS_PX = 6;

/** A finger that sets off up or down from a slider is scrolling, though the browser moves the slider under it too. */
export function guardSliders(root: HTMLElement): void {
  let touch: { slider: HTMLInputElement; down: PointerEvent; before: string; held?: string } | undefined;
  const letThrough = (): void => {
    const { slider, held } = touch ?? {};
    touch = undefined;
    if (!slider || held === undefined) return;
    slider.value = held;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => root.addEventListener(type, listener, true);
  on("pointerdown", (down) => {
    const slider = down.target as HTMLInputElement;
    touch =
      down.pointerType === "touch" && slider.type === "range" ? { slider, down, before: slider.value } : undefined;
  });
  on("input", (event) => {
    if (event.target !== touch?.slider) return;
    event.stopPropagation();
    touch.held = touch.slider.value;
    touch.slider.value = touch.before;
  });
  on("pointermove", ({ clientX, clientY }) => {
    if (!touch) return;
    const [across, up] = [clientX - touch.down.clientX, clientY - touch.down.clientY].map(Math.abs);
    if (across > Math.max(up, SIDEWAYS_PX)) letThrough();
  });
  on("pointerup", ({ clientY }) => touch && Math.abs(clientY - touch.down.clientY) <= SIDEWAYS_PX && letThrough());
  // A scroll ends in no pointerup, and the slider may report its move later still. Other input ends the guard.
  for (const type of ["keydown", "focusout"] as const) {
    on(type, ({ target }) => {
      if (target === touch?.slider) touch = undefined;
    });
  }
}
