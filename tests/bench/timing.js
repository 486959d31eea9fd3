const ROUNDS = 21;
// Browsers round their clocks to 0.1 ms, so a sample repeats its work for much longer than that.
const SAMPLE_MS = 10;

function sample(work) {
  const start = performance.now();
  let calls = 0;
  let elapsed;
  do {
    work();
    calls++;
    elapsed = performance.now() - start;
  } while (elapsed < SAMPLE_MS);
  return elapsed / calls;
}

/** Median milliseconds a call. Contenders take turns, so that a busy moment slows them all alike. */
export async function race(contenders) {
  const samples = Object.keys(contenders).map((name) => [name, []]);
  // The first rounds only warm the compilers up.
  for (let round = -3; round < ROUNDS; round++) {
    for (const [name, times] of samples) {
      const time = sample(contenders[name]);
      if (round >= 0) times.push(time);
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
  return Object.fromEntries(samples.map(([name, times]) => [name, times.sort((a, b) => a - b)[ROUNDS >> 1]]));
}
