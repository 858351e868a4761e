import { execFileSync } from "node:child_process";
import { expect, type Page } from "@playwright/test";
import russian from "../src/i18n/languages/ru";
import { binary, expectAccessible, test } from "./fixtures";

const ru = russian.messages;

test.use({ withModel: false, locale: "ru-RU", actionTimeout: 15_000 });

/** Fails on a Latin word in what is shown, or is said to a screen reader. Dice, keys and the program's name are the same in every language. */
async function expectNoEnglish(page: Page) {
  const texts = await page.evaluate(() => [
    document.body.innerText,
    ...["title", "aria-label", "placeholder"].flatMap((name) => Array.from(document.querySelectorAll(`body [${name}]`), (element) => element.getAttribute(name))),
  ]);
  expect(texts.join("\n").match(/(?<![a-z])(?!Enter|Talekeep)[a-z]{2,}.{0,30}/gi) ?? []).toEqual([]);
}

test("with no model, a Russian world is played by clicks from a purchase to a fight, and shows no English", async ({ page, data }) => {
  execFileSync(binary, ["new", "мир", "--pack", "party", "--lang", "ru", "--seed", "1", "--data", data], { input: "" });
  const turns = page.getByRole("log").getByRole("article");
  const panel = page.getByRole("complementary", { name: ru.play.panel });
  const section = (name: string) => panel.locator("section", { has: page.getByRole("heading", { name }) });
  const suggestions = page.getByRole("group", { name: ru.play.suggestions });
  const dialog = page.getByRole("dialog");
  let played = 0;
  const told = async (text: string | RegExp) => {
    await expect(turns).toHaveCount(++played);
    await expect(turns.last()).toContainText(text);
    await expect(suggestions).toBeVisible();
    await expectNoEnglish(page);
  };

  await page.goto("/#world=мир&page=table");
  await page.getByRole("button", { name: ru.play.beginWithout }).click();
  await told(/[а-я]/);
  await expect(page.getByText(ru.play.without)).toBeVisible();
  await expect(section(ru.panel.goals)).toContainText(/[а-я]+ [а-я]+/);

  const ware = section(ru.panel.wares).getByRole("button", { name: /^Лечебное зелье.*25 зм/ });
  await ware.click();
  await expect(panel.getByText(ru.panel.cannotBuy)).toBeVisible();
  await section(ru.panel.inventory).getByRole("button", { name: "Лечебное зелье" }).click();
  await panel.getByRole("button", { name: /^Продать/ }).click();
  await told("12 зм");
  await ware.click();
  await panel.getByRole("button", { name: /^Купить/ }).click();
  await told("25 зм");

  await section(ru.panel.inventory).getByRole("button", { name: "Золото" }).click();
  await panel.getByText("отдать…").click();
  await panel.getByRole("spinbutton", { name: /Вик/ }).fill("2");
  await expectAccessible(page);
  await panel.getByRole("button", { name: "Отдать «2 зм»: Вик" }).click();
  await told("2 зм");
  await expect(section(ru.panel.inventory)).not.toContainText("Золото");

  await section(ru.panel.people).getByRole("button", { name: /Староста Мод/ }).click();
  await panel.getByRole("button", { name: "Поговорить: Староста Мод" }).click();
  await told("Мод");

  await suggestions.getByRole("button", { name: ru.steps.all }).click();
  const reached = new Set<string>();
  for (const verb of await dialog.locator(".verbs button").all()) {
    await verb.click();
    await expect(verb).toHaveAttribute("aria-expanded", "true");
    for (const label of await dialog.getByRole("listitem").getByRole("button").allInnerTexts()) reached.add(label);
    await expectNoEnglish(page);
  }
  const offers = (await (await page.request.get("/api/worlds/мир/offers")).json()) as { label: string }[];
  expect(reached).toEqual(new Set(offers.map(({ label }) => label)));
  const minutes = dialog.getByRole("spinbutton", { name: /Ждать|Подождать/ });
  await minutes.fill("100000");
  await minutes.press("Enter");
  await expect(dialog).toBeVisible();
  await minutes.fill("30");
  await minutes.press("Enter");
  await told("30");

  await section(ru.panel.ways).getByRole("button", { name: "Вороний лес", exact: true }).click();
  await told("Вороний лес");
  await suggestions.getByRole("button", { name: /^Атаковать/ }).first().click();
  await told(/\d/);
  await expect(turns.last().locator(".rolls")).toBeVisible();

  const composer = page.getByRole("textbox", { name: ru.play.prompt });
  await composer.fill("Я пою.");
  await composer.press("Enter");
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(composer).toHaveValue("Я пою.");
  await expectNoEnglish(page);
});
