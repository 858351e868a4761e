import { expect } from "@playwright/test";
import { expectAccessible, newWorld, test } from "./fixtures";

test.use({ withModel: false });

const chat = [
  { user_name: "Wren", character_name: "Odo" },
  { name: "Wren", is_user: true, mes: "I promise to bring your kettle back. <img src=/lure.png>" },
  { name: "Odo", is_user: false, mes: "Mind the geese on the towpath." },
];

test("a memory is found, edited, pinned and forgotten", async ({ page }) => {
  await newWorld(page, "Freeform");
  await page.getByRole("link", { name: "Library" }).click();
  const buffer = Buffer.from(chat.map((line) => JSON.stringify(line)).join("\n"));
  await page.getByLabel("Drop files here").setInputFiles({ name: "chat.jsonl", mimeType: "text/plain", buffer });
  await expect(page.getByRole("status")).toBeVisible();

  await page.getByRole("link", { name: "Memory" }).click();
  await page.getByRole("searchbox", { name: "Search the memories" }).fill("kettle");
  const notes = page.locator(".memories > li");
  await expect(notes.first()).toContainText("kettle back. <img src=/lure.png>");
  await expect(notes.locator("img")).toHaveCount(0);
  await notes.first().getByRole("button", { name: "Edit" }).click();
  await page.getByRole("textbox", { name: "The memory" }).fill("Wren owes Odo a copper kettle.");
  await expectAccessible(page);

  // Another tab edits the same memory first. This one's edit is refused and kept, and a second Save replaces the other's.
  const other = await page.context().newPage();
  await other.goto(page.url());
  const there = other.locator(".memories > li").filter({ hasText: "kettle back" }).first();
  await there.getByRole("button", { name: "Edit" }).click();
  await other.getByRole("textbox", { name: "The memory" }).fill("Wren kept the kettle.");
  await other.getByRole("button", { name: "Save", exact: true }).click();
  await expect(notes.first()).toContainText("Wren kept the kettle.");
  await other.close();
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.getByRole("alert")).toContainText("another window");
  await page.getByRole("button", { name: "Save", exact: true }).click();

  const edited = notes.filter({ hasText: "a copper kettle" });
  await expect(edited.getByRole("button", { name: "Edit" })).toBeFocused();
  await edited.getByRole("button", { name: "Pin" }).click();
  await expect(edited.getByRole("button", { name: "Pin", pressed: true })).toBeVisible();
  await edited.getByRole("button", { name: "Forget this" }).click();
  await page.getByRole("button", { name: "Delete" }).click();
  await expect(edited).toHaveCount(0);
});
