// The main job, in a Firefox of the ordinary kind. Playwright needs its own build, so Puppeteer
// drives this one.

import { type ElementHandle, launch, type Page } from "puppeteer-core";

import { fixture } from "../support/pictures";
import * as puzzles from "../support/puzzles";
import { expect, test as base } from "../support/site";

const executablePath = process.env["FIREFOX"] ?? "";

const test = base.extend<{ firefox: Page }>({
  firefox: async ({ server }, use) => {
    const browser = await launch({ browser: "firefox", executablePath });
    const [page, errors] = [await browser.newPage(), [] as unknown[]];
    page.on("pageerror", (error) => errors.push(error));
    await page.setViewport({ width: 1280, height: 800 });
    await visit(page, server.url);
    await use(page);
    await browser.close();
    expect(errors).toEqual([]);
  },
});

test.skip(!executablePath, "FIREFOX doesn't name a browser");

async function visit(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await page.waitForSelector("body[data-hydrated]");
}

/** A control that has just appeared ignores the pointer for a moment, so this waits until it doesn't. */
function click(page: Page, selector: string): Promise<void> {
  const takesThePointer = (control: Element): boolean => {
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  return page.locator(selector).filter(takesThePointer).click();
}

function press(page: Page, name: string): Promise<void> {
  const named = `normalize-space() = "${name}" or @aria-label = "${name}"`;
  return click(
    page,
    `::-p-xpath(//*[self::button or self::a][not(@hidden or @aria-disabled)][${named}])`,
  );
}

function textOf(page: Page, selector: string): Promise<string> {
  return page.evaluate((own) => document.querySelector(own)?.textContent ?? "", selector);
}

async function expectText(page: Page, selector: string, words: RegExp): Promise<void> {
  await expect.poll(() => textOf(page, selector)).toMatch(words);
}

function board(page: Page, within = "body"): Promise<string> {
  return page.evaluate((selector) => {
    const cells = [...document.querySelectorAll(selector)];
    return cells.map((cell) => cell.getAttribute("data-digit")).join("");
  }, `${within} [role=gridcell]`);
}

test("a puzzle is loaded, watched and solved", async ({ firefox }) => {
  await press(firefox, "Load");
  await expectText(firefox, ".status", /has one solution/);
  const clues = await board(firefox);
  await press(firefox, "Solve");
  await expectText(firefox, "[data-stat=solution-time]", /^[1-9]/);
  await press(firefox, "Jump to end");
  await expectText(firefox, ".status", /Solved in/);
  expect(puzzles.solves(await board(firefox), clues)).toBe(true);
  await press(firefox, "See why a guess failed");
  await expectText(firefox, ".sentence", /failed/);
  await firefox.waitForSelector("[role=treeitem]");
});

test("a puzzle is typed, saved and found again", async ({ firefox, server }) => {
  await firefox.keyboard.type(puzzles.CHAINS);
  await firefox.type("[aria-label^=Title]", "Typed in Firefox");
  await press(firefox, "Save");
  await expectText(firefox, ".status", /Saved as/);
  await visit(firefox, `${server.url}/puzzles?mine=true`);
  await Promise.all([firefox.waitForNavigation(), click(firefox, "a ::-p-text(Typed in Firefox)")]);
  await expect.poll(() => board(firefox)).toBe(puzzles.CHAINS);
});

test("a photo is read, and leads to a hint", async ({ firefox, server }) => {
  await visit(firefox, `${server.url}/play`);
  const field = (await firefox.$("input[accept^=image]")) as ElementHandle<HTMLInputElement>;
  await field.uploadFile(fixture("newspaper.jpg"));
  await expect.poll(() => board(firefox, "dialog")).toBe(puzzles.EASY);
  await press(firefox, "Use this puzzle");
  await expect.poll(() => board(firefox)).toBe(puzzles.EASY);
  await expectText(firefox, ".status", /Easy, rated/);
  await press(firefox, "Hint");
  await expectText(firefox, ".status", /Look at/);
});
