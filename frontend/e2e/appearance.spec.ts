import { expect } from "@playwright/test";
import { expectAccessible, test } from "./fixtures";

test.use({ withModel: false });

test("the look follows the system until it is chosen, and is remembered", async ({ page }) => {
  await page.goto("/");
  const body = page.locator("body");
  await expect(body).toHaveCSS("background-color", "rgb(247, 242, 231)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(body).toHaveCSS("background-color", "rgb(28, 26, 25)");

  await page.getByRole("button", { name: "Appearance" }).press("Enter");
  await page.getByRole("radio", { name: "As the system" }).press("ArrowRight");
  for (const name of ["Mist", "Plum", "Typewriter", "Largest"]) await page.getByRole("radio", { name }).check();
  await expectAccessible(page);
  await page.reload();
  await expect(body).toHaveCSS("background-color", "rgb(240, 243, 246)");
  await expect(body).toHaveCSS("font-size", "20px");
  await expect(body).toHaveCSS("font-family", /monospace/);

  await page.getByRole("button", { name: "Appearance" }).click();
  await page.getByRole("button", { name: "Back to the usual" }).click();
  await expect(body).toHaveCSS("background-color", "rgb(28, 26, 25)");
});

function luminance(colour: string) {
  const hex = colour.length === 4 ? colour.replace(/\w/g, "$&$&") : colour;
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => {
    const value = parseInt(hex.slice(1 + 2 * i, 3 + 2 * i), 16) / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0);
}

test("every text colour can be read on every paper", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("button", { name: "Appearance" }).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  const pairs = await page.evaluate(() => {
    const root = document.documentElement;
    const offered = (aspect: string) => Array.from(document.querySelectorAll<HTMLElement>(`dialog [data-${aspect}]`), ({ dataset }) => dataset[aspect]);
    const texts = ["ink", "soft", "accent", "good", "bad", "gold", "blue"];
    const used = [["on-accent", "accent"], ...texts.flatMap((text) => ["paper", "shade", "leaf"].map((ground) => [text, ground]))];
    const looks = ["light", "dark"].flatMap((theme) => offered("paper").flatMap((paper) => offered("accent").map((accent) => ({ theme, paper, accent }))));
    return looks.flatMap((look) => {
      Object.assign(root.dataset, look);
      return used.map((names) => ({ look, names, colours: names.map((name) => getComputedStyle(root).getPropertyValue(`--${name}`).trim()) }));
    });
  });
  expect(pairs).toHaveLength(40 * 22);
  const faint = pairs.filter(({ colours }) => {
    const levels = colours.map((colour) => luminance(colour) + 0.05);
    return !(Math.max(...levels) / Math.min(...levels) >= 4.5);
  });
  expect(faint).toEqual([]);
});
