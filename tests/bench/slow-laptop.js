// The article with the CPU throttled: frames while a figure plays, and tasks while its controls are dragged.
import { engine, figureNames, ready } from "../browser/support.js";
import { tasksDuring } from "./profile.js";

const SLOWDOWN = 6;
const PLAY_SECONDS = 5;
const LONG_TASK_MS = 50;
const KINDS = ["script", "layout", "paint", "other"];
const names = process.env.FIGURES?.split(",") ?? figureNames;

const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const heading = (...cells) => console.log(`\n| ${cells.join(" | ")} |\n|---${"|--:".repeat(cells.length - 1)}|`);
const total = (tasks, kind) => tasks.reduce((sum, task) => sum + task[kind], 0);

/** The least that a figure could be, on the same page: a slider, its number and one picture of plain grey. */
function addBareFigure() {
  const bare = document.createElement("glow-bare");
  bare.innerHTML = '<canvas width="320" height="200" style="width:100%"></canvas><input type="range"><output></output>';
  const [canvas, slider, number] = bare.children;
  const image = new ImageData(320, 200);
  const paint = (grey) => {
    image.data.fill(grey);
    canvas.getContext("2d").putImageData(image, 0, 0);
  };
  let request;
  bare.play = (now = 0) => {
    paint(now % 256);
    request = requestAnimationFrame(bare.play);
  };
  bare.pause = () => cancelAnimationFrame(request);
  slider.oninput = () => {
    paint(slider.value);
    number.value = slider.value;
  };
  document.querySelector("#figure-overlap").prepend(bare);
}

function framesWhilePlaying(figure, seconds) {
  return figure.evaluate(async (element, ms) => {
    element.play();
    let frames = 0;
    for (const end = performance.now() + ms; performance.now() < end; frames++)
      await new Promise(requestAnimationFrame);
    element.pause();
    return frames;
  }, 1000 * seconds);
}

async function playing(page, name) {
  const figure = page.locator(`glow-${name}`);
  await figure.evaluate((element) => element.scrollIntoView({ behavior: "instant" }));
  // The first loop fills the caches of sprites.
  await framesWhilePlaying(figure, 4);
  const rate = (await framesWhilePlaying(figure, PLAY_SECONDS)) / PLAY_SECONDS;
  let frames;
  const tasks = await tasksDuring(page, async () => {
    frames = await framesWhilePlaying(figure, PLAY_SECONDS);
  });
  row(name, rate.toFixed(1), ...KINDS.map((kind) => (total(tasks, kind) / frames).toFixed(1)));
}

/** Drags each slider, handle and picture, and steps through each choice. Only the input itself is traced. */
async function handledTasks(page, figure) {
  const tasks = [];
  const settle = () => page.evaluate(() => new Promise((done) => setTimeout(requestAnimationFrame, 150, done)));
  const controls = "[type=range]:visible, .handle:visible, [data-pane], select, [type=checkbox]";
  for (const control of await figure.locator(controls).all()) {
    const { type, options, x, y, width, height } = await control.evaluate((element) => {
      element.scrollIntoView({ block: "center", behavior: "instant" });
      element.focus();
      return { type: element.type, options: element.length, ...element.getBoundingClientRect().toJSON() };
    });
    await settle();
    const use = async () => {
      if (options) for (let i = 1; i < options; i++) await page.keyboard.press("ArrowDown", { delay: 100 });
      else if (type === "checkbox") await page.keyboard.press("Space");
      else {
        await page.mouse.move(x + Math.min(20, width / 2), y + height / 2);
        await page.mouse.down();
        await page.mouse.move(x + Math.max(width, 80) * 0.9, y + height / 2, { steps: 12 });
        await page.mouse.up();
      }
      await settle();
    };
    tasks.push(...(await tasksDuring(page, use)));
  }
  return tasks;
}

async function dragging(page, name) {
  const tasks = (await handledTasks(page, page.locator(`glow-${name}`))).sort((a, b) => b.all - a.all);
  const long = tasks.filter(({ all }) => all > LONG_TASK_MS);
  const share = `${((100 * total(long, "all")) / total(tasks, "all")).toFixed(0)}%`;
  row(name, long.length, share, ...["all", ...KINDS].map((kind) => tasks[0][kind].toFixed(0)));
}

export async function slowLaptop(openArticle) {
  const { page, session } = await openArticle(undefined, { reducedMotion: "reduce" });
  for (const name of figureNames) await ready(page.locator(`glow-${name}`));
  await page.evaluate(addBareFigure);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

  heading(`Playing, CPU throttled ${SLOWDOWN} times`, "frames a second", "ms a frame: script", ...KINDS.slice(1));
  for (const name of ["bare", ...names.filter((each) => engine.figures[each].loop)]) await playing(page, name);

  heading("Dragging", `tasks over ${LONG_TASK_MS} ms`, "their share of the time", "longest, ms", ...KINDS);
  for (const name of ["bare", ...names]) {
    await page.locator(`glow-${name} button.more`).evaluateAll((all) => all.map((more) => more.click()));
    await dragging(page, name);
  }
  await page.close();
}
