import { engine } from "./support.js";

const KEYS = [
  "ArrowLeft",
  "ArrowRight",
  "ArrowUp",
  "ArrowDown",
  "Shift+ArrowRight",
  "Enter",
  " ",
  "Tab",
  "Tab",
  "Escape",
  "Home",
  "End",
  "PageDown",
  "PageUp",
  "Delete",
  "7",
];
const JUNK = [
  "",
  " ",
  "-1",
  "0",
  "1e9",
  "99999999999999999999",
  "NaN",
  "0x10",
  "<b>",
  "ON",
  "1,2;3",
  "ffff",
  "none",
  "__proto__",
  "picture,9999,9999",
  "💥",
];

/** One random click, drag, key, resize or attribute value. */
export async function monkeyStep(page, { between, pick }) {
  const random = () => between(0, 9999) / 10_000;
  const name = pick(
    await page.evaluate(() =>
      [...document.querySelectorAll("*")]
        .filter((each) => each.localName.startsWith("glow-") && each.checkVisibility())
        .map((each) => each.localName.slice(5)),
    ),
  );
  const figure = page.locator(`glow-${name}:visible`).first();
  const target = async () => {
    const inFigure = name && random() < 0.8;
    const candidates = (inFigure ? figure : page).locator(
      "button:visible, input:visible, select:visible, [data-pane]:visible",
    );
    return candidates.evaluateAll(
      (all, [which, across, down]) => {
        const element = all[Math.floor(which * all.length)] ?? document.body;
        element.scrollIntoView({ block: "center", behavior: "instant" });
        const { left, top, width, height } = element.getBoundingClientRect();
        return [left + across * width, top + down * height];
      },
      [random(), random(), random()],
    );
  };
  const roll = random();
  if (roll < 0.3) return page.mouse.click(...(await target()));
  if (roll < 0.55) {
    const [x, y] = await target();
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 600 * (random() - 0.5), y + 400 * (random() - 0.5), { steps: 2 });
    return page.mouse.up();
  }
  if (roll < 0.75) return page.keyboard.press(pick(KEYS));
  if (roll < 0.8 || !name)
    return page.setViewportSize({ width: 280 + Math.floor(random() * 1200), height: 300 + Math.floor(random() * 700) });
  const key = pick([...Object.keys(engine.figures[name].params), "theme", "controls", "inspect", "paused", "v"]);
  const { choices = [], min, max, fields, maxItems } = engine.figures[name].params[key] ?? {};
  const tuples =
    fields && Array.from({ length: maxItems }, () => fields.map((field) => pick([field.min, field.max]))).join(";");
  const value = pick(
    random() < 0.5 ? JUNK : [...choices, min, max, tuples].filter((each) => each !== undefined).concat("1"),
  );
  return figure.evaluateAll(([element], attribute) => element?.setAttribute(...attribute), [key, String(value)]);
}
