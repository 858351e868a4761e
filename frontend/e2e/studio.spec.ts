import { expect, type Page } from "@playwright/test";
import { byKeyboard, expectAccessible, test } from "./fixtures";

test.use({ withModel: false });

test.beforeEach(async ({ request }) => {
  await expect(await request.post("/api/worlds", { data: { name: "w", adventure: "one-too-many", preset: "quick" } })).toBeOK();
});

async function enter(page: Page) {
  await page.goto("/#world=w&page=studio");
  await page.getByRole("button", { name: "Open the studio" }).click();
  const card = page.getByRole("dialog");
  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true });
  return {
    card,
    button,
    drawer: (name: string) => page.getByRole("navigation", { name: "Drawers" }).getByRole("button", { name }).click(),
    write: (label: string, text: string) => card.getByLabel(label, { exact: true }).fill(text),
    add: async (label: string, text: string) => {
      await card.getByLabel(label, { exact: true }).fill(text);
      await page.keyboard.press("Enter");
    },
    save: async () => {
      await button("Save").click();
      await expect(card).toBeHidden();
    },
  };
}

const viewOf = async (page: Page) => (await page.request.get("/api/worlds/w")).text();

test("a character is written with a sheet, refused while it is wrong, deleted and brought back", async ({ page }) => {
  const { card, button, write, add, save } = await enter(page);
  await expect(button("Mrs Dunmore")).toBeVisible();
  await expectAccessible(page);
  await byKeyboard(button("A new character"));
  await page.keyboard.type("Quentin");
  await write("In general", "<img src=x> A thin lodger.");
  await write("In this world", "He has paid no rent.");
  await write("Worth remembering", "What he borrows.");
  await write("Hit points", "12");
  await write("Hit points, maximum", "9");
  await write("Sanity", "40");
  await add("a skill", "Listen");
  await add("a tag", "friendly");
  await add("an item", "Brass Astrolabe");
  await button("Save").click();
  await expect(card.getByRole("alert")).toContainText("hp of Quentin is 12");
  await expectAccessible(page);
  await write("Hit points", "7");
  await save();
  await expect(page.getByRole("listitem").filter({ hasText: "Quentin" })).toContainText("<img src=x> A thin lodger. He has paid no rent.");
  expect(await viewOf(page)).toContain("He has paid no rent.");

  await button("Quentin").click();
  await button("Delete").click();
  await expect(button("Quentin")).toBeHidden();
  await page.reload();
  await button("Undo").click();
  await button("Quentin").click();
  for (const [label, value] of Object.entries({ "Hit points": "7", Sanity: "40", Listen: "50", STR: "50" })) {
    await expect(card.getByLabel(label, { exact: true })).toHaveValue(value);
  }
  await expect(button("Remove: Brass Astrolabe")).toBeVisible();
  await expect(button("Remove: friendly")).toBeVisible();
});

test("every drawer takes a card, a profile switches them off, and the pack starts a new world", async ({ page }) => {
  const { card, button, drawer, write, save } = await enter(page);
  const made = { Places: "Attic", Items: "Thimble", Scenery: "Hatstand", Events: "Hail", Scenarios: "Curfew", Emotions: "wry", Styles: "Terse" };
  for (const [kind, name] of Object.entries(made)) {
    await drawer(kind);
    await button(/^(A new|New) /).click();
    await write("Name", name);
    if (kind === "Places") await expectAccessible(page);
    await save();
    await expect(page.getByRole("switch", { name })).toBeChecked();
  }
  expect(await viewOf(page)).toMatch(/Thimble.*Attic/);

  await drawer("Profiles");
  await button("A new profile").click();
  await write("Name", "Spare");
  for (const name of ["Attic", "Thimble"]) await card.getByRole("checkbox", { name }).uncheck();
  await expectAccessible(page);
  await save();
  await button("Use it").click();
  await expect(button("In use")).toBeVisible();
  expect(await viewOf(page)).not.toMatch(/Thimble|Attic/);

  await page.getByRole("searchbox").fill("attic");
  await page.getByRole("switch", { name: "Attic", checked: false }).click();
  await expect(page.getByRole("switch", { name: "Attic" })).toBeChecked();
  await button("Your edits").click();
  await button("Undo: Hail").click();
  await expect(button("Undo: Hail")).toBeHidden();
  await page.keyboard.press("Escape");

  await button("Export").click();
  const saved = page.waitForEvent("download");
  await button("Save the zip").click();
  const file = test.info().outputPath("copy.zip");
  await (await saved).saveAs(file);
  await page.goto("/");
  await page.getByRole("button", { name: "A tale of your own" }).click();
  await page.getByRole("radio", { name: "A World Pack or campaign" }).check();
  await page.getByLabel("Drop the file here").setInputFiles(file);
  await write("Save as", "copy");
  await button("Begin").click();
  await page.getByRole("link", { name: "Studio", exact: true }).click();
  await button("Open the studio").click();
  await drawer("Items");
  await expect(page.getByRole("switch", { name: "Thimble" })).not.toBeChecked();
});

test("two tabs do not overwrite each other, and a closed card keeps its draft", async ({ page, context }) => {
  const [first, second] = [await enter(page), await enter(await context.newPage())];
  await first.button("Mr Voss").click();
  await first.write("Wants", "A quiet night.");
  await page.keyboard.press("Escape");
  await expect(page.getByText("Not saved yet")).toBeVisible();
  await first.button("Mr Voss").click();

  await second.button("Mr Voss").click();
  await second.write("Wants", "A pension.");
  await second.write("In this world", "He has a cold.");
  await second.save();

  await expect(first.card.getByRole("alert")).toContainText("changed meanwhile");
  await first.button("Keep mine").click();
  await first.save();
  await second.button("Mr Voss").click();
  await expect(second.card.getByLabel("Wants")).toHaveValue("A quiet night.");
  await expect(second.card.getByLabel("In this world")).toHaveValue("He has a cold.");
});
