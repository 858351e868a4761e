import { expect, type Page } from "@playwright/test";
import { newWorld, test } from "./fixtures";

test.use({ withModel: false });

const almanac = `# The Ferryman's Almanac

## Tides

The causeway floods twice a day. <img src="/lure.png"> ![a heron](/heron.png) [Tables](/tables)

## Lanterns

A green lantern on the jetty means that the ferry will wait.
`;

async function drop(page: Page, name: string, buffer: Buffer) {
  await newWorld(page, "Freeform");
  await page.getByRole("link", { name: "Library" }).click();
  await page.getByRole("radio", { name: "Rules" }).check();
  await page.getByLabel("Drop files here").setInputFiles({ name, mimeType: "text/plain", buffer });
}

test("a book is imported, searched, read as text and removed", async ({ page }) => {
  await drop(page, "almanac.md", Buffer.from(almanac));
  await expect(page.getByRole("status")).toContainText("Sections: ");

  await page.getByRole("searchbox").fill("flooding causeways");
  await page.getByRole("button", { name: /almanac\.md.*Tides/ }).click();
  const reader = page.getByRole("dialog", { name: "Tides" });
  await expect(reader).toContainText("The causeway floods twice a day.");
  await expect(reader.locator("img, a")).toHaveCount(0);
  await page.keyboard.press("Escape");

  await page.getByRole("searchbox").fill("");
  const remove = page.getByRole("button", { name: /^Remove .*almanac/i });
  await remove.click();
  await page.getByRole("button", { name: "Delete" }).click();
  await expect(remove).toBeHidden();
});

test("an undeclared code page is chosen by its preview", async ({ page }) => {
  const sentence = "Паромщик ждет у старого причала";
  const windows1251 = Array.from(sentence, (letter) => (letter === " " ? 0x20 : letter.charCodeAt(0) - 0x350));
  await drop(page, "ferry.txt", Buffer.from(windows1251));

  await expect(page.getByRole("blockquote")).toHaveText(sentence);
  await page.getByRole("radio", { name: "KOI8-R" }).check();
  await expect(page.getByRole("blockquote")).not.toHaveText(sentence);
  await page.getByRole("radio", { name: "1251" }).check();
  await page.getByRole("button", { name: "Read it this way" }).click();
  await expect(page.getByRole("status")).toContainText("Sections: 1");

  await page.getByRole("searchbox").fill("причал");
  await expect(page.getByRole("button", { name: sentence })).toBeVisible();
});

test("a file that cannot be read is refused by its name", async ({ page }) => {
  await drop(page, "cut.pdf", Buffer.from("%PDF-1.7\n1 0 obj"));
  await expect(page.getByRole("alert")).toContainText("cut.pdf");
});
