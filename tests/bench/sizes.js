import { chromium } from "@playwright/test";
import { launchOptions } from "../../build-scripts/browser.js";
import { weights } from "./weights.js";

const browser = await chromium.launch(launchOptions());
console.log("\nWeight, gzipped");
for (const [what, bytes, limit] of await weights(browser)) {
  console.log(`  ${what.padEnd(44)}${(bytes / 1000).toFixed(1).padStart(6)} KB of ${limit / 1000}`);
}
await browser.close();
