import { expect } from "@playwright/test";
import { expectAccessible, test } from "./fixtures";

// Nothing is downloaded here.
test.use({ withModel: false, serverEnv: { HF_ENDPOINT: "", NPM_CONFIG_REGISTRY: "" } });

test("the mirror is offered, and the choice holds for runtimes too", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByRole("group", { name: "Download from" })).toContainText("huggingface.co");
  await page.getByRole("radio", { name: "A mirror in China" }).click();
  await expect(page.getByText("hf-mirror.com, which a third party runs")).toBeVisible();
  await expectAccessible(page);
  await page.goto("/#page=tuning");
  if (process.platform !== "darwin") await expect(page.getByText("registry.npmmirror.com")).toBeVisible();
});

test.describe("in mainland China", () => {
  test.use({ timezoneId: "Asia/Shanghai" });

  test("the mirror is chosen at first, and can be left", async ({ page }) => {
    await page.goto("/");
    await expect(page.getByRole("radio", { name: "A mirror in China" })).toBeChecked();
    await page.getByRole("radio", { name: "The publisher" }).click();
    await expect(page.getByText("huggingface.co")).toBeVisible();
    await page.reload();
    await expect(page.getByRole("radio", { name: "The publisher" })).toBeChecked();
  });
});
