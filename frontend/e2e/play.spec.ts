import { expect, type Page } from "@playwright/test";
import { model, newWorld, slow, test } from "./fixtures";

test.skip(!model, "TALEKEEP_TEST_MODEL names no model");

function table(page: Page) {
  const composer = page.getByRole("textbox", { name: "What do you do?" });
  const idle = () => expect(page.getByRole("button", { name: "Act", exact: true })).toBeEnabled(slow);
  return {
    composer,
    idle,
    turns: page.getByRole("log").getByRole("article"),
    draft: page.getByRole("article", { name: "Still being told" }),
    say: async (line: string) => {
      await idle();
      await composer.fill(line);
      await composer.press("Enter");
    },
  };
}

test("a turn streams, survives a refresh, commits and can be undone", async ({ page }) => {
  const { turns, draft, say, idle } = table(page);
  await newWorld(page, "Freeform");
  await say("I look around carefully.");
  await expect(draft).toContainText("I look around carefully.");

  await page.reload();
  await expect(draft.locator(".prose")).not.toBeEmpty(slow);
  await expect(turns).toHaveCount(2, slow);
  await expect(draft).toBeHidden();
  await expect(turns.last()).toContainText("I look around carefully.");
  await expect(turns.last().locator(".prose")).toHaveText(/\w+ \w+/);

  await page.getByRole("link", { name: "Trace" }).click();
  await expect(page.getByRole("heading", { name: "narration" })).toBeHidden();
  await page.getByRole("button", { name: "Show me anyway" }).click();
  await expect(page.getByRole("heading", { name: "narration" }).first()).toBeVisible();

  await page.getByRole("link", { name: "Table" }).click();
  await idle();
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(turns).toHaveCount(1);
});

test("a check shows its arithmetic, and retelling keeps the dice", async ({ page }) => {
  const { turns, draft, say, idle } = table(page);
  await newWorld(page, "Call of Cthulhu");
  await expect(page.getByRole("complementary", { name: "Scene and character" })).toContainText(/Sanity\s*\d+/);
  await say("/check Spot Hidden");
  await expect(turns).toHaveCount(2, slow);
  const rolls = turns.last().locator(".rolls");
  await expect(rolls).toContainText(/Spot Hidden.*\d+.*\d+/);
  const dice = await rolls.innerText();

  await page.getByRole("button", { name: "Retell" }).click();
  await expect(draft).toBeVisible();
  await idle();
  await expect(turns).toHaveCount(2);
  await expect(rolls).toHaveText(dice, { useInnerText: true });
});

test("a stopped or refused line comes back, and nothing is kept", async ({ page }) => {
  const { composer, turns, say } = table(page);
  await newWorld(page, "Freeform");
  await say("I sing a long song.");
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.getByText("Nothing of that turn was kept")).toBeVisible();
  await expect(composer).toHaveValue("I sing a long song.");

  await say("/roll 9999999d6");
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(composer).toHaveValue("/roll 9999999d6");

  await say("/help");
  await expect(page.locator(".reply")).toContainText("/undo");
  await page.reload();
  await expect(turns).toHaveCount(1);
});

test("a turn cites the module, and the citation opens its section", async ({ page }) => {
  const { turns, say } = table(page);
  await page.goto("/");
  await page.getByRole("button", { name: "A tale of your own" }).click();
  await page.getByLabel("Drop the file here").setInputFiles({
    name: "mill.md",
    mimeType: "text/markdown",
    buffer: Buffer.from("# The Old Mill\n\nA mill stands by a dry stream.\n\n## The Millstone\n\nThe millstone is carved with herons.\n"),
  });
  await page.getByRole("radio", { name: "Quick" }).check();
  await page.getByRole("button", { name: "Begin" }).click();
  await say("I study the millstone.");
  await expect(turns).toHaveCount(2, slow);
  await turns.last().getByRole("button", { name: "The Millstone" }).click();
  await expect(page.getByRole("dialog")).toContainText("carved with herons");
});
