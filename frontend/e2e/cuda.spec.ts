import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect } from "@playwright/test";
import { test as base, byKeyboard, expectAccessible, slow } from "./fixtures";

/** A registry that gives zeros for any package. It holds back all but 5 MB until the rest is asked for. */
const test = base.extend({
  withModel: false,
  // eslint-disable-next-line no-empty-pattern
  serverEnv: async ({}, use) => {
    const registry = createServer(({ headers }, response) => {
      response.writeHead(206);
      if (!headers.range) response.write(Buffer.alloc(5 << 20));
      else response.end(Buffer.alloc(150e6));
    }).listen(0, "127.0.0.1");
    await once(registry, "listening");
    await use({ NPM_CONFIG_REGISTRY: `http://127.0.0.1:${(registry.address() as AddressInfo).port}` });
    registry.closeAllConnections();
    registry.close();
  },
});

test.skip(process.platform === "darwin", "there is no CUDA runtime for macOS");

test("the CUDA runtime's download pauses and resumes, and one that is not the pinned package is refused", async ({ page }) => {
  await page.goto("/#page=tuning");
  const cuda = page.getByRole("region", { name: "CUDA, for NVIDIA cards" });
  await byKeyboard(cuda.getByRole("button", { name: /^Download CUDA · 1\d\d MB/ }));
  await expect(cuda.getByText(/^5 MB of/)).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(cuda.getByText(/^Paused · 5 MB of/)).toBeVisible();
  await expectAccessible(page);

  await page.keyboard.press("Enter");
  await expect(cuda.getByRole("alert")).toContainText("checksum is wrong", slow);
  await expect(cuda.getByRole("button")).toHaveText([/^Download CUDA/]);
});
