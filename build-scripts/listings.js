// The code that a page shows comes from files that the tests run.
import { BuildError, read } from "./shell.js";

const TOKENS =
  /(?<comment>\/\/.*|\/\*.*?\*\/)|(?<string>"[^"\n]*")|(?<keyword>\b(?:async|auto|await|bool|char|const|continue|double|export|float|for|function|if|import|int|ivec2|let|new|out|precision|return|struct|typedef|uint(?:\d+_t)?|uniform|u?sampler2D|using|vec4|void|while)\b)|(?<number>\b\d[\w.]*)/g;

/** The shader is listed whole, and the C between "listing" comments. @param {string} name */
function codeOf(name) {
  if (name === "shader") return read("web/pages/essay/present.frag");
  const [, rest] = read("web/pages/essay/listings.c").split(`// listing: ${name}\n`);
  if (!rest) throw new BuildError(`web/pages/essay/listings.c has no listing named ${name}.`);
  return rest.split("// end listing")[0];
}

/** @param {string} name @returns {string} HTML */
export const listing = (name) => highlighted(codeOf(name));

/** @param {string} source @returns {string} HTML */
export function highlighted(source) {
  const code = source
    .trim()
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replace(TOKENS, (token, ...rest) => {
      const groups = rest.at(-1);
      return `<span class="${Object.keys(groups).find((kind) => groups[kind])}">${token}</span>`;
    });
  return `<pre class="listing" tabindex="0"><code>${code}</code></pre>`;
}
