import { expect } from "@playwright/test";
import { expectAccessible, model, slow, table, test } from "./fixtures";

test.skip(!model, "TALEKEEP_TEST_MODEL names no model");

const guide = `# A Guide to Mills

## Dice

Roll a die for each sack.

## The Dry Stream

### The Mill Yard

> The wheel turns although the stream is dry.
`;

test("one adventure is chosen from a book's contents and prepared, and a citation holds only what was earned", async ({ page }) => {
  // What a small model shows of a book varies, so the page is given a citation to show.
  await page.route("**/transcript*", async (route) => {
    const entries = (await (await route.fetch()).json()) as object[];
    const text = "Herons are carved on the stone.";
    await route.fulfill({ json: entries.map((entry) => ({ ...entry, facts: [text], citations: [{ source: "mills.md", heading: "Yard", page: 0, section: 0, text }] })) });
  });
  await page.goto("/");
  await page.getByRole("button", { name: "A tale of your own" }).click();
  await page.getByLabel("Drop the file here").setInputFiles({ name: "mills.md", mimeType: "text/markdown", buffer: Buffer.from(guide) });
  await page.getByLabel("Adventure to run").selectOption("The Dry Stream");
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Quick" }).check();
  await page.getByRole("button", { name: "Begin" }).click();
  const { turns } = table(page);
  await expect(turns).toHaveCount(1, slow);
  await expect(turns.getByRole("blockquote")).toHaveText("Herons are carved on the stone.");
  await turns.getByRole("button", { name: "Yard" }).click();
  await expect(page.getByRole("dialog")).toContainText("Herons are carved");
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "Library" }).click();
  await expect(page.getByText(/The Dry Stream · Places: \d+/)).toBeVisible(slow);
  await page.unrouteAll({ behavior: "ignoreErrors" });
});
