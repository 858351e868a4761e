import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect } from "@playwright/test";
import { byKeyboard, expectAccessible, newWorld, slow, table, test } from "./fixtures";

const key = "sk-test-0123456789abcdef";

/** A scripted endpoint that needs the key, and names the model that it was asked for. */
async function startEndpoint() {
  const server = createServer((request, response) => {
    let body = "";
    request.on("data", (chunk: Buffer) => (body += chunk.toString()));
    request.on("end", () => {
      if (request.headers.authorization !== `Bearer ${key}`) return response.writeHead(401).end();
      if (request.method === "GET") return response.end("{}");
      if (body.includes("I stall")) return;
      const content = `You hear gulls quarrel above the roofs, says the ${(JSON.parse(body) as { model: string }).model} model.`;
      response.end(JSON.stringify({ choices: [{ message: { content }, finish_reason: "stop" }], usage: { prompt_tokens: 1000, completion_tokens: 20 } }));
    });
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

test.use({ withModel: false });

test("endpoints are added, tried, and switched in play, with their cost in sight", async ({ page }) => {
  const address = await startEndpoint();
  const answers: Promise<string>[] = [];
  page.on("response", (response) => response.url().includes("/api/providers") && answers.push(response.text().catch(() => "")));
  await page.goto("/#page=tuning");
  const section = page.getByRole("region", { name: "Models elsewhere" });
  const dialog = page.getByRole("dialog");
  for (const name of ["small", "big"]) {
    await section.getByRole("button", { name: "Add an endpoint" }).press("Enter");
    await expect(dialog.getByLabel("Name")).toBeFocused();
    await dialog.getByLabel("Name").fill(name);
    await dialog.getByLabel("Address").fill(address);
    await dialog.getByLabel("Model", { exact: true }).fill(name);
    if (name === "small") await dialog.getByLabel("Key").fill(key);
    await byKeyboard(dialog.getByRole("button", { name: "Save" }));
    await expect(dialog).toBeHidden();
  }

  const big = section.getByRole("listitem").filter({ hasText: "@big" });
  await big.getByRole("button", { name: "Say hello" }).click();
  await expect(big.getByRole("alert")).toContainText("it needs a key");
  await big.getByRole("button", { name: "Edit big" }).click();
  await dialog.getByLabel("Key").fill(key);
  await dialog.getByText("Prices").click();
  await dialog.getByLabel("Read", { exact: true }).fill("2");
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Save" }).click();
  await big.getByRole("button", { name: "Say hello" }).click();
  await expect(big).toContainText("says the big model");
  // The radio shows what the server has kept, so it changes a moment after the click.
  const small = section.getByRole("radio", { name: "@small" });
  await small.click();
  await expect(small).toBeChecked();
  await expectAccessible(page);

  await newWorld(page, "Freeform");
  const { say, turns } = table(page);
  await say("I look around.");
  await expect(turns.last()).toContainText("says the small model", slow);
  await expect(turns.last()).not.toContainText("$");
  const changed = page.waitForResponse((response) => response.request().method() === "PUT");
  await page.getByRole("combobox", { name: "Model" }).selectOption("@big");
  await changed;
  await say("/regen");
  await expect(turns.last()).toContainText("says the big model", slow);
  await expect(turns.last()).toContainText("$0.004"); // with the greeting
  expect((await Promise.all(answers)).join()).not.toContain(key);
});

test("the form says when a key will be forgotten, and a stalled endpoint offers to stop", async ({ page }) => {
  const address = await startEndpoint();
  await page.goto("/#page=tuning");
  const section = page.getByRole("region", { name: "Models elsewhere" });
  const dialog = page.getByRole("dialog");
  await section.getByRole("button", { name: "Add an endpoint" }).click();
  await dialog.getByLabel("Name").fill("attic");
  await dialog.getByLabel("Address").fill(address);
  await dialog.getByLabel("Key").fill(key);
  await dialog.locator("summary").last().click();
  await dialog.locator("[name=timeout]").fill("3");
  await dialog.getByRole("button", { name: "Save" }).click();

  await section.getByRole("button", { name: "Edit attic" }).click();
  const field = dialog.getByLabel("Key", { exact: true });
  await dialog.getByLabel("Address").fill(`${address}/v1`);
  await expect(field).toHaveAttribute("placeholder", /kept/);
  await dialog.getByLabel("Address").fill(await startEndpoint());
  await expect(field).toHaveAttribute("placeholder", "none");
  await expect(dialog.getByRole("status")).toContainText("the old key will be forgotten");
  await page.keyboard.press("Escape");

  await section.getByRole("radio", { name: "@attic" }).click();
  await expect(section.getByRole("radio", { name: "@attic" })).toBeChecked();
  await newWorld(page, "Freeform");
  await table(page).say("I stall.");
  const stalled = page.getByRole("paragraph").filter({ hasText: "@attic is taking longer" });
  await expect(stalled).toBeVisible(slow);
  await expectAccessible(page);
  await stalled.getByRole("button", { name: "Stop" }).click();
  await expect(page.getByText("Nothing of that turn was kept.")).toBeVisible();
  await expect(stalled).toBeHidden();
});
