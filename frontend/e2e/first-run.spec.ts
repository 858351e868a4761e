import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect } from "@playwright/test";
import { test as base, byKeyboard, expectAccessible, model, slow, table } from "./fixtures";

/** A model hub that gives the test model under any name. It holds back the second half until that is asked for. */
const test = base.extend({
  withModel: false,
  // eslint-disable-next-line no-empty-pattern
  serverEnv: async ({}, use) => {
    const weights = await readFile(String(model));
    const digest = createHash("sha256").update(weights).digest("hex");
    const hub = createServer(({ method, headers }, response) => {
      const from = Number(/\d+/.exec(headers.range ?? "0")?.[0]);
      const range = from ? { "Content-Range": `bytes ${from}-${weights.length - 1}/${weights.length}` } : {};
      response.writeHead(from ? 206 : 200, { ETag: `"${digest}"`, "Content-Length": weights.length - from, ...range });
      if (method === "HEAD") response.end();
      else if (from) response.end(weights.subarray(from));
      else response.write(weights.subarray(0, weights.length >> 1));
    }).listen(0, "127.0.0.1");
    await once(hub, "listening");
    await use({ HF_ENDPOINT: `http://127.0.0.1:${(hub.address() as AddressInfo).port}` });
    hub.closeAllConnections();
    hub.close();
  },
});

test.skip(!model, "TALEKEEP_TEST_MODEL names no model");

test("three choices lead from an empty data folder to the opening, by keyboard, with a pause in the download", async ({ page }) => {
  const button = (name: string | RegExp) => page.getByRole("button", { name });
  await page.goto("/");
  await expect(page.getByRole("list", { name: "Found on this machine" })).toContainText(/threads: \d+.*\d+ GB of memory/);
  await expectAccessible(page);

  await byKeyboard(button(/^Download qwen/));
  await expect(page.getByText(/Downloading · [1-9]\d* MB of/)).toBeVisible();
  await byKeyboard(button("Pause"));
  await expect(page.getByText(/Paused · [1-9]\d* MB of/)).toBeVisible();

  await byKeyboard(button("Freeform").first());
  await expectAccessible(page);
  await byKeyboard(page.getByRole("button", { name: "Begin", exact: true }));
  await expect(table(page).composer).toBeVisible();
  await byKeyboard(button("Resume the download"), "Shift+Tab");
  await expect(table(page).turns.locator(".prose")).toHaveText(/\w+ \w+/, slow);
});
