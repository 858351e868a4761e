import { expect, type Page } from "@playwright/test";
import { byKeyboard, expectAccessible, model, newWorld, slow, test } from "./fixtures";

const used = async (page: Page) => Number(await page.getByRole("meter", { name: "System memory" }).getAttribute("aria-valuenow"));

test.describe("with a model", () => {
  test.skip(!model, "TALEKEEP_TEST_MODEL names no model");

  test("a dial moves the memory bar, and what is kept is measured and shown in a world", async ({ page }) => {
    await page.goto("/");
    await byKeyboard(page.getByRole("link", { name: "Tuning" }));
    const context = page.getByRole("slider", { name: "Context" });
    await expect(context).toHaveAttribute("aria-valuetext", "8,192 tokens");
    const before = await used(page);
    await context.press("Home");
    await expect.poll(() => used(page)).toBeLessThan(before - 100e6);

    await byKeyboard(page.getByRole("button", { name: "Keep and measure" }));
    const result = page.getByRole("list", { name: "Speed" }).getByRole("listitem");
    await expect(result).toContainText(/[1-9][\d.,]* tokens written a second.*2,048 tokens · f16/, slow);
    await expectAccessible(page);

    await newWorld(page, "Freeform");
    await page.getByRole("link", { name: "Tuning" }).click();
    await expect(context).toHaveAttribute("aria-valuetext", "2,048 tokens");
  });
});

test.describe("with no model", () => {
  test.use({ withModel: false });

  test("a model on offer is planned before its download, and cannot be kept", async ({ page }) => {
    await page.goto("/#page=tuning");
    await page.getByRole("combobox", { name: "Model" }).first().selectOption("qwen3.5-9b");
    await expect.poll(() => used(page)).toBeGreaterThan(5.6e9);
    await expect(page.getByRole("button", { name: "Download qwen3.5-9b" })).toBeVisible();
    await expect(page.getByRole("button", { name: "Keep", exact: true })).toBeDisabled();
    await expectAccessible(page);
  });
});
