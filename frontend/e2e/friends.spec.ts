import { execFileSync } from "node:child_process";
import { expect, type Browser, type Page, type TestInfo } from "@playwright/test";
import russian from "../src/i18n/languages/ru";
import { onEndpoint as test } from "./endpoint";
import { binary, expectAccessible, table } from "./fixtures";

test.use({ actionTimeout: 15_000 });

const phone = { width: 390, height: 780 };

/** Opens a link in a browser of its own. What goes wrong there, or is refused to the page, is added to `faults`. */
async function join(browser: Browser, link: string, faults: string[], locale = "en-US") {
  expect(link).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const page = await (await browser.newContext({ viewport: phone, locale })).newPage();
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("response", (response) => response.status() === 403 && faults.push(response.url()));
  await page.goto(link);
  return page;
}

async function invite(host: Page) {
  const links = host.getByRole("textbox", { name: "Link" });
  await expect(links).toHaveCount(0);
  await host.getByRole("button", { name: "Invite a friend" }).click();
  await expect(host.getByRole("img", { name: "The link as a QR code" })).toBeVisible();
  return links.inputValue();
}

async function look(page: Page, info: TestInfo, name: string) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${name} fits the width`).toBe(true);
  await page.screenshot({ path: info.outputPath(`${name}.png`) });
}

const story = (page: Page) => page.getByRole("log").first();
const seat = (page: Page, name: string) => page.getByRole("main").getByRole("list", { name: "Who is at the table" }).getByRole("listitem").filter({ hasText: name });
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

test("a host and two guests play rounds, split up and fight, through a reload and a restart", async ({ page: host, browser, data, script, server }, info) => {
  execFileSync(binary, ["new", "w", "--pack", "one-too-many", "--preset", "quick", "--seed", "1", "--data", data], { input: "" });
  // The check of the prose passes it.
  script.pick = (task, options) => (task.includes("You check the narrator") ? options[1] : undefined);
  const faults: string[] = [];
  await host.goto("/#world=w&page=table");
  await expect(table(host).turns).toHaveCount(1);
  await press(host, "Friends at the table");
  await expect(host.getByText("not encrypted")).toBeVisible();
  await host.getByRole("checkbox", { name: /Let friends join/ }).click();

  const first = await invite(host);
  await look(host, info, "inviting");
  await expectAccessible(host);
  const amos = await join(browser, first, faults);
  await expect(amos.getByRole("heading", { name: "Who will you be?" })).toBeVisible();
  await look(amos, info, "joining");
  await amos.getByRole("button", { name: /Amos Reed/ }).click();
  await expect(table(amos).turns).toHaveCount(1);

  const vera = await join(browser, await invite(host), faults, "ru-RU");
  await vera.getByRole("button", { name: russian.messages.seats.build }).click();
  await vera.getByRole("textbox", { name: russian.messages.create.name }).fill("Vera");
  await expect(vera.getByRole("button", { name: russian.messages.seats.join })).toBeEnabled();
  await look(vera, info, "building");
  await press(vera, russian.messages.seats.join);
  await expect(vera.getByRole("textbox", { name: russian.messages.play.prompt })).toBeVisible();
  await look(vera, info, "russian");
  await vera.getByRole("combobox").selectOption("en");
  await expect(host.getByRole("dialog").getByText("a guest")).toHaveCount(2);
  await look(host, info, "seated");
  await host.keyboard.press("Escape");
  const all = [host, amos, vera];
  const told = async (words: string, pages = all) => {
    for (const page of pages) await expect(story(page)).toContainText(words);
  };

  await test.step("a round waits for everyone, and a clue is its finder's", async () => {
    script.words = " stands a moment while the parlour clock ticks on.";
    await table(amos).say("/talk Mrs Dunmore");
    await expect(seat(vera, "Amos Reed")).toContainText("has acted");
    await amos.reload();
    await expect(amos.getByRole("region", { name: "Your action in this round" })).toContainText("/talk Mrs Dunmore");
    await table(host).say("I warm my hands at the grate.");
    await expect(host.getByText("Waiting for Vera.")).toBeVisible();
    await look(host, info, "host-waiting");
    await look(amos, info, "guest-waiting");
    await press(vera, "Pass");
    await told("the parlour clock ticks on");
    await told("I warm my hands at the grate.");
    await expect(amos.getByRole("complementary", { name: "Only you know" })).toContainText("cannot remember letting");
    for (const page of [host, vera]) await expect(page.locator("body")).not.toContainText("cannot remember letting");
    await look(amos, info, "private");
    await expectAccessible(amos);
  });

  await test.step("a whisper reaches one player", async () => {
    await amos.getByRole("button", { name: /^Table talk/ }).click();
    await amos.getByRole("radio", { name: "Vera" }).check();
    await amos.getByRole("textbox", { name: "Whisper" }).fill("Count the faces.");
    await press(amos, "Send");
    await vera.getByRole("button", { name: /Unread: 1/ }).click();
    await expect(vera.getByRole("dialog")).toContainText("Count the faces.");
    await look(vera, info, "talk");
    for (const page of [amos, vera]) await press(page, "Close");
    await expect(host.getByRole("button", { name: /Unread/ })).toHaveCount(0);
  });

  await test.step("a restart loses no action, also none that was sent meanwhile", async () => {
    script.words = " steps through the rain to the door across the street.";
    await table(amos).say("/go Studio");
    await expect(seat(host, "Amos Reed")).toContainText("has acted");
    await server.restart(() => press(vera, "Go along"));
    await expect(seat(host, "Vera")).toContainText("has acted");
    await table(host).say("/go Studio");
    await told("the door across the street");
    await expect(table(host).turns).toHaveCount(3);
  });

  await test.step("the party splits, and meets again", async () => {
    script.words = " goes on with the search as the rain thickens.";
    await table(amos).say("/go Darkroom");
    await table(vera).say("/take flash lamp");
    await press(host, "Pass");
    await told("Amos Reed leaves for the Darkroom", [host, vera]);
    await expect(seat(host, "Amos Reed")).toContainText("elsewhere");
    script.words = " reads by the red lamp, quite alone in there.";
    await table(amos).say("/examine notebook");
    await told("by the red lamp", [amos]);
    await look(vera, info, "split");
    script.words = " shakes off the smell and rejoins the others.";
    await table(amos).say("/go Studio");
    await expect(seat(host, "Amos Reed")).not.toContainText("elsewhere");
    for (const page of [host, vera]) await expect(page.locator("body")).not.toContainText("by the red lamp");
  });

  await test.step("the host goes on without someone, and a fight is one round for all", async () => {
    const ways = { Library: "crosses to where one green lamp burns", Cemetery: "climbs a wet lane between leaning stones", Observatory: "ducks under rusted iron and looks up" };
    for (const [place, words] of Object.entries(ways)) {
      script.words = ` ${words}.`;
      await table(host).say(`/go ${place}`);
      await press(amos, "Go along");
      await expect(host.getByText("Waiting for Vera.")).toBeVisible();
      await press(host, "Go on without them");
      await told(words);
    }
    script.words = " swings hard, and the grey thing flickers.";
    for (const page of all) await table(page).say("/attack Sitter");
    await told("the grey thing flickers");
    await told("The party is in a fight with The Sitter.");
    for (const page of all) await expect(table(page).turns.last().locator(".rolls")).toContainText("Amos Reed");
    await look(amos, info, "fight");
    await look(host, info, "host-fight");
    await press(amos, "Scene and character");
    await expect(amos.getByRole("complementary").getByText("Cane").first()).toBeVisible();
    await look(amos, info, "sheet");
    await press(amos, "Journal");
    await expect(amos.getByRole("dialog")).toContainText("Darkroom");
  });

  await test.step("the host sees the others' memories only past the warning, and revokes a link", async () => {
    await host.getByRole("link", { name: "Memory" }).click();
    await expect(host.getByRole("heading", { name: "What the others know" })).toBeVisible();
    await host.setViewportSize(phone);
    await press(host, "Friends at the table");
    await host.getByRole("button", { name: "Show the link" }).first().click();
    await look(host, info, "host-phone");
    await host.getByRole("button", { name: "Revoke the link" }).last().click();
    await press(host, "Delete");
    await expect(vera.getByRole("heading", { name: "This link does not work" })).toBeVisible();
    await look(vera, info, "revoked");
  });
  expect(faults).toEqual([]);
});

test("two players share one keyboard", async ({ page, data }) => {
  execFileSync(binary, ["new", "w", "--pack", "one-too-many", "--preset", "quick", "--seed", "1", "--data", data], { input: "" });
  await page.goto("/#world=w&page=table");
  await press(page, "Friends at the table");
  await press(page, "Add a player at this keyboard");
  await page.getByRole("button", { name: /Jo Kowalski/ }).click();
  await expect(page.getByRole("dialog").getByText("at this keyboard", { exact: true })).toHaveCount(2);
  await press(page, "Close");
  await table(page).say("/examine photograph");
  await expect(story(page)).toContainText("grey blur");
  await seat(page, "Jo Kowalski").getByRole("button").click();
  await expect(page.locator("body")).not.toContainText("grey blur");
  await table(page).say("/go Library");
  await expect(seat(page, "Ida Marlowe")).toContainText("elsewhere");
});
