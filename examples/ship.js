import { createGlow, createScreen } from "glowtable/draw";

const [width, height] = [320, 200];
// Five rows of digits, which pick the explosion's colours: 4 is soot and 8 is fire.
const art = "000000444000000000004888400000044444444444440447447444744744004444444444400";
const ship = { width: 15, height: 5, pixels: Uint8Array.from(art, (n) => 27 * Number(n)) };

/** @param {HTMLCanvasElement} canvas @returns A function that draws the next frame. */
export async function createGame(canvas) {
  Object.assign(canvas, { width, height });
  const background = new Uint8ClampedArray(4 * width * height);
  for (let i = 0; i < width * height; i++) {
    const [x, y] = [i % width, Math.floor(i / width)];
    const isHill = y > 160 + 12 * Math.sin(x / 37) + 5 * Math.sin(x / 13);
    background.set(isHill ? [16, 230 - y, 56] : [y + (y >> 2), 20 + (y >> 1), 100], 4 * i);
  }
  const glow = await createGlow({ width, height, palette: "ice", background });
  const screen = await createScreen({ width, height });

  let [x, y, heading, goal] = [70, 150, -1.2, [200, 80]];
  let blasts = [{ x, y, age: 0 }];
  const fire = () => blasts.every(({ age }) => age > 20) && blasts.push({ x, y, age: 0 });
  canvas.onpointerdown = canvas.onpointermove = ({ type, offsetX, offsetY }) => {
    goal = [offsetX, offsetY].map((n) => Math.floor((n * width) / canvas.clientWidth));
    if (type === "pointerdown") fire();
  };
  canvas.onkeydown = (event) => {
    if (event.key === "ArrowLeft") goal = [40, y];
    else if (event.key === "ArrowRight") goal = [280, y];
    else if (event.key === "ArrowUp") goal = [x, 40];
    else if (event.key === "ArrowDown") goal = [x, 160];
    else if (event.key === " ") fire();
    else return;
    event.preventDefault();
  };

  return () => {
    const [across, down] = [Math.cos(heading), Math.sin(heading)];
    heading += across * (goal[1] - y) > down * (goal[0] - x) ? 0.08 : -0.08; // Turn to the goal.
    [x, y] = [x + Math.round(3 * across), y + Math.round(3 * down)];
    blasts = blasts.filter((blast) => ++blast.age < 120);

    glow.fade(1);
    glow.stamp([x - 16, y - 16, 32]);
    screen.load(glow.present());
    for (const { x, y, age } of blasts) {
      screen.blit(screen.explosion(Math.floor(age / 3), x), x - 56, y - 68);
    }
    screen.blit(ship, x - 7, y - 2);
    canvas.getContext("2d")?.putImageData(new ImageData(screen.present(), width), 0, 0);
  };
}
