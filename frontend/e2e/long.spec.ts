import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { table, test } from "./fixtures";

const saves = process.env.TALEKEEP_LONG_SAVES;
test.skip(!saves, "TALEKEEP_LONG_SAVES names no folder");

const rounds = 5;
const line = "I lift the lantern and look under the stairs.";
const wheels = 40;

async function restore(page: Page, turns: number) {
  const name = `${turns}.talekeep`;
  await page.goto("/");
  await page.getByRole("button", { name: "Restore a save" }).click();
  await page.getByLabel("Drop a save here").setInputFiles({ name, mimeType: "application/octet-stream", buffer: await readFile(join(String(saves), name)) });
  await page.getByRole("button", { name: "Restore", exact: true }).click();
  await expect(page.locator(`[data-turn="${turns}"]`)).toBeVisible();
}

/** Returns the median CPU time of the page's main thread, in ms, for one key and for one step of the wheel. */
async function measure(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => 1000 * Number((await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value);
  const cost = async (steps: (() => Promise<void>)[]) => {
    const times = [];
    for (let round = 0; round < rounds; round++) {
      const before = await busy();
      for (const step of steps) {
        await step();
        await page.evaluate(() => new Promise(requestAnimationFrame));
      }
      times.push(((await busy()) - before) / steps.length);
    }
    return Number(times.sort((a, b) => a - b)[rounds >> 1]);
  };

  const { composer } = table(page);
  await composer.focus();
  const typing = await cost(Array.from(line, (key) => () => page.keyboard.type(key)));
  await expect(composer).toHaveValue(line.repeat(rounds));
  await composer.fill("");

  await page.mouse.move(450, 300);
  const scroller = page.locator(".scroller");
  const scrolls = await scroller.evaluateHandle((element) => {
    const seen = { count: 0 };
    element.addEventListener("scroll", () => seen.count++);
    return seen;
  });
  const scrolling = await cost(Array.from({ length: wheels }, (_, i) => () => page.mouse.wheel(0, i < wheels / 2 ? -60 : 60)));
  expect((await scrolls.jsonValue()).count).toBeGreaterThan((rounds * wheels) / 2);
  await devtools.detach();
  return { typing, scrolling };
}

test("typing and scrolling at 1,000 turns cost at most twice what they do at 10", async ({ page }) => {
  await restore(page, 10);
  await measure(page); // The first run pays for compiling the page's code.
  const short = await measure(page);
  await restore(page, 1000);
  const long = await measure(page);

  // A reader who leafs back has the most turns on the page.
  for (let leaf = 0; leaf < 5; leaf++) {
    const first = await table(page).turns.first().getAttribute("data-turn");
    await page.getByRole("button", { name: "Earlier turns" }).click();
    await expect(page.locator(`[data-turn="${Number(first) - 1}"]`)).toBeAttached();
    await expect(page.locator(`[data-turn="${String(first)}"]`)).toBeInViewport();
  }
  const leafed = await measure(page);

  console.table({ "10 turns": short, "1,000 turns": long, "1,000, leafed back": leafed });
  for (const { typing, scrolling } of [long, leafed]) {
    expect(typing).toBeLessThanOrEqual(2 * short.typing);
    expect(scrolling).toBeLessThanOrEqual(2 * short.scrolling);
  }
  await page.getByRole("button", { name: "Back to the present" }).click();
  await expect(page.locator('[data-turn="1000"]')).toBeAttached();
});
