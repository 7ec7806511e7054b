import type { Browser } from "@playwright/test";

import * as puzzles from "../support/puzzles";
import { expect, Site, test } from "../support/site";

/** It has one solution, and isn't built in. */
const FINAL = puzzles.EASY.replace("5", "0");

async function otherBrowser(browser: Browser, baseURL: string | undefined): Promise<Site> {
  return new Site(await browser.newPage({ baseURL, viewport: { width: 390, height: 664 } }));
}

async function save(site: Site, clues: string, title: string): Promise<void> {
  await site.open(clues);
  await site.page.getByLabel("Title").fill(title);
  await site.press("Save");
  await expect(site.status).toContainText(`Saved as “${title}”`);
}

test("a teacher saves a puzzle, sends its link, finds it on a phone, and nobody browsing sees it", async ({
  site,
  page,
  browser,
  baseURL,
}) => {
  await save(site, FINAL, "The final");
  await expect(site.status).toContainText("unlisted");
  await site.press("Share…");
  const link = await page.getByLabel("Its link").inputValue();
  await site.press("Close");

  const pupil = await otherBrowser(browser, baseURL);
  await pupil.visit(link);
  await pupil.expectBoard(FINAL);
  await expect(pupil.button("Share…")).toBeHidden();
  await pupil.visit("/puzzles?q=final");
  await expect(pupil.status).toContainText("Nothing in the library matches");
  await pupil.visit("/");
  await pupil.paste(link);
  await pupil.expectBoard(FINAL);

  await site.visit("/puzzles?mine=true");
  await site.press("Other devices…");
  await site.press("Show my code");
  const joining = await page.getByLabel("The link for your other device").inputValue();
  const phone = await otherBrowser(browser, baseURL);
  await save(phone, puzzles.FOUR_SOLUTIONS, "Made on the phone");
  const requests: string[] = [];
  phone.page.on("request", (request) =>
    requests.push(request.url() + (request.headers()["referer"] ?? "")),
  );
  await phone.visit(joining);
  await expect(phone.page.getByRole("dialog")).toContainText("That one has 1 puzzle");
  await expect(phone.page).not.toHaveURL(/#/);
  await phone.press("Join");
  await expect(phone.page.getByRole("listitem").getByRole("heading")).toHaveText([
    "Made on the phone",
    "The final",
  ]);
  expect(requests.join()).not.toContain(joining.split("=").at(-1));
  await Promise.all([pupil.page.close(), phone.page.close()]);
});

test("publishing is a second step, and can be taken back", async ({ site, page, request }) => {
  const found = async (): Promise<unknown> =>
    (await request.get("/api/list_puzzles?q=final")).json();
  await save(site, FINAL, "The final");
  await site.visit("/puzzles?mine=true");
  await expect(page.getByRole("listitem")).toContainText("unlisted");
  await site.press("Share…");
  await site.press("Publish");
  await expect(page.getByRole("dialog")).toContainText("everyone who browses");
  expect(await found()).toMatchObject({ total: 1 });
  await site.press("Take it back");
  await expect(page.getByLabel("Its link")).toHaveValue(/\/p\//);
  expect(await found()).toMatchObject({ total: 0 });
});

test("the page learns that it is published, though the dialog closed first", async ({
  site,
  page,
}) => {
  await save(site, FINAL, "The final");
  await page.route("**/api/set_listed", async (route) => {
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await route.continue();
  });
  await site.press("Share…");
  await site.press("Publish");
  await expect(page.getByRole("dialog")).toContainText("Publishing…");
  await site.press("Close");
  await expect(site.status).toContainText("It is in the public library");
});

test("a draft can be shared but not published", async ({ site, page }) => {
  await save(site, puzzles.FOUR_SOLUTIONS, "Draft");
  await site.press("Share…");
  await expect(page.getByRole("dialog")).toContainText("needs exactly one solution");
  await expect(site.button("Publish")).toBeHidden();
});
