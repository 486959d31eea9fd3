const SCROLL_MS = 1500;
let watching: IntersectionObserver | undefined;

/** A phrase may scroll its own sentence away to show its figure. While it is out of sight, a button leads back. */
export function offerWayBack(phrase: HTMLElement): void {
  const button = document.getElementById("way-back") as HTMLButtonElement;
  const withdraw = (): void => {
    watching?.disconnect();
    button.hidden = true;
  };
  withdraw();
  button.onclick = () => {
    withdraw();
    phrase.scrollIntoView({ block: "center" });
    phrase.focus({ preventScroll: true });
  };
  const asked = performance.now();
  watching = new IntersectionObserver(
    (entries) => {
      const inSight = entries[entries.length - 1].isIntersecting;
      // Later on, the reader has scrolled away by choice.
      if (!inSight && performance.now() - asked < SCROLL_MS) button.hidden = false;
      else if (!inSight || !button.hidden) withdraw();
    },
    { rootMargin: "-44px 0px 0px" },
  );
  watching.observe(phrase);
}
