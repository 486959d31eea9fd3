// The example as one file to take away. A browser loads no module from a folder, so draw.js is inside it.
import { read } from "./shell.js";

/** @param {string} draw The text of draw.js. @param {string} notices Its licences. */
export const shipFile = (draw, notices) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Ship</title>
<canvas tabindex="0" autofocus style="width: min(100%, 960px); image-rendering: pixelated; touch-action: none"></canvas>

<!-- The long line is the library, glowtable/draw. The game follows it. -->
<script type="importmap">
{ "imports": { "glowtable/draw": "data:text/javascript;base64,${Buffer.from(draw).toString("base64")}" } }
</script>

<script type="module">
${read("examples/ship.js")}
setInterval(await createGame(document.querySelector("canvas")), 1000 / 60);
</script>

<script type="text/plain" id="licences">
${notices}</script>
`;
