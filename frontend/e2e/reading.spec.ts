import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, type Page } from "@playwright/test";
import { test as base, binary, expectAccessible, table } from "./fixtures";

const readings: Record<string, string[]> = {
  "Off to the boats!": ["go(Quay)"],
  "brb, the kettle": ["ask_gm()"],
};

/** An endpoint that reads those lines and tells one sentence. It gives no second look, so the game master asks before any change. */
const test = base.extend({
  withModel: false,
  // eslint-disable-next-line no-empty-pattern
  serverEnv: async ({}, use) => {
    const server = createServer((request, response) => {
      let body = "";
      request.on("data", (chunk: Buffer) => (body += chunk.toString()));
      request.on("end", () => {
        if (request.method === "GET") return response.end("{}");
        const task = (JSON.parse(body) as { messages: { content: string }[] }).messages.at(-1)?.content ?? "";
        const steps = Object.entries(readings).find(([words]) => task.includes(`Player: ${words}`))?.[1] ?? [];
        let content = "You hear gulls quarrel above the roofs.";
        if (body.includes("into calls")) content = JSON.stringify({ kind: steps.includes("ask_gm()") ? "ooc" : "deed", now: "acts", then: "nothing", steps });
        else if (task.includes("Remark: ")) content = JSON.stringify({ answer: "other" });
        response.end(JSON.stringify({ choices: [{ message: { content }, finish_reason: "stop" }] }));
      });
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    await use({ TALEKEEP_ENDPOINT: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, TALEKEEP_MODEL: "scripted" });
    server.closeAllConnections();
    server.close();
  },
});

test.use({ actionTimeout: 15_000 });

test.beforeEach(async ({ page, data }) => {
  execFileSync(binary, ["new", "w", "--preset", "quick", "--seed", "1", "--data", data], { input: "" });
  await page.goto("/#world=w");
});

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

test("the game master's question outlasts a refresh and is answered by a click, and so is a reading corrected", async ({ page }) => {
  const { say, turns, idle } = table(page);
  const question = page.getByRole("region", { name: "The game master asks" });
  const reading = turns.last().getByRole("group", { name: "How your words were read" });
  const place = page.getByRole("complementary").getByRole("heading", { level: 2 });
  await say("Off to the boats!");
  await expect(question).toContainText("Off to the boats!");
  await page.reload();
  await expect(turns).toHaveCount(1);
  await expectAccessible(page);
  await question.getByRole("button", { name: /Quay/ }).click();
  await expect(place).toHaveText("Quay");
  await expect(turns.last()).toContainText("Off to the boats!");
  await expect(reading).toContainText(/Go to.* Quay/);
  await expect(question).toBeHidden();
  await expectAccessible(page);

  await idle();
  await reading.getByRole("button", { name: "Only words" }).click();
  await expect(reading).toContainText("As you wrote it");
  await expect(place).not.toHaveText("Quay");
  await expect(button(page, "Other lines (1)")).toBeEnabled();

  await reading.getByRole("button", { name: "Something else…" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "go…" }).click();
  await page.getByRole("dialog").getByRole("button", { name: /^Go to.* Quay/ }).click();
  await expect(place).toHaveText("Quay");

  // The mayor has been left behind, and was there when the words were said.
  await idle();
  await reading.getByRole("button", { name: "Something else…" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Talk to Mayor Odo" }).click();
  await expect(reading).toContainText("Talk to Mayor Odo");
  await expect(turns).toHaveCount(2);
  await expect(turns.last()).toContainText("Off to the boats!");
});

test("words that took no turn come back to the field", async ({ page }) => {
  const { say, composer, turns } = table(page);
  const question = page.getByRole("region", { name: "The game master asks" });
  await say("Off to the boats!");
  await expect(question).toBeVisible();
  await button(page, "Hint").click();
  await expect(page.locator(".reply")).toContainText(/\w+ \w+ \w+/);
  await expect(question).toBeHidden();
  await expect(composer).toHaveValue("Off to the boats!");

  await say("brb, the kettle");
  await expect(page.locator(".reply")).toContainText("brb, the kettle");
  await button(page, "Put it another way").click();
  await expect(composer).toHaveValue("brb, the kettle");
  await expect(turns).toHaveCount(1);
});

test("a note is added, kept for mending when it is refused, and removed", async ({ page }) => {
  const { idle, composer } = table(page);
  const field = page.getByRole("textbox", { name: "A new note" });
  const notes = page.locator(".notes li");
  const add = async (text: string) => {
    await idle();
    await field.fill(text);
    await field.press("Enter");
  };
  for (const note of ["No <b>spiders</b>", "Shorter replies"]) {
    await add(note);
    await expect(field).toHaveValue("");
  }
  await expect(notes).toHaveText(["No <b>spiders</b>", "Shorter replies"]);
  await idle();
  await button(page, "Remove: Shorter replies").click();
  await expect(notes).toHaveText(["No <b>spiders</b>"]);
  await expect(field).toHaveValue("");

  await add("long".repeat(60));
  await expect(page.getByRole("alert")).toContainText("200");
  await idle();
  await expect(field).toHaveValue("long".repeat(60));
  await expect(composer).toHaveValue("");
});
