import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

import * as puzzles from "../support/puzzles";
import { expect, test } from "../support/site";

const AT_A_DEAD_END = `/#p=${puzzles.EASY}&strategy=backtracking&move=5`;

test("the pseudo-code lights its line, beside the stack of open guesses", async ({ site }) => {
  const { page } = site;
  await site.visit(AT_A_DEAD_END);
  await site.tick("Pseudo-code");
  const lit = page.locator(".code [aria-current]");
  const stack = page.getByRole("region", { name: "Open guesses" }).getByRole("listitem");
  await expect(lit).toContainText("guess it");
  await expect(stack).toHaveCount(5);
  await expect(stack.last()).toHaveText("r1c3 = 1 then 2 or 4");
  await site.press("Step forward");
  await expect(lit).toContainText("take it back");
  await expect(stack).toHaveCount(4);
  await site.reload();
  await expect(lit).toContainText("take it back");
});

test("on a phone the code has a player beside it, and Present a way out", async ({ site }) => {
  const { page } = site;
  await page.setViewportSize({ width: 390, height: 664 });
  await site.visit(AT_A_DEAD_END);
  await expect(site.sentence).toContainText("a dead end");
  await site.tick("Pseudo-code");
  await expect(page.locator(".code [aria-current]")).toBeInViewport();
  await expect(page.locator(".code").getByLabel("Step forward")).toBeInViewport();
  await site.more("Present");
  await expect(site.button("Stop presenting")).toBeInViewport();
});

test("the embedded player says that it is loading, in its own theme", async ({ site }) => {
  const { page } = site;
  const release = await site.holdBack("**/*.wasm");
  await page.goto(`/embed#p=${puzzles.EASY}&theme=dark`, { waitUntil: "commit" });
  await expect(page.getByText("Loading the player…")).toBeVisible();
  await expect(page.locator(".stage")).toHaveCSS("background-color", "rgb(23, 24, 22)");
  await expect(site.status).toBeHidden();
  release();
  await expect(site.sentence).toBeVisible();
  await expect(page.getByText("Loading the player…")).toBeHidden();
});

test("Present fills the screen, follows a clicker and takes a theme", async ({ site }) => {
  const { page } = site;
  await site.open(puzzles.ESCARGOT);
  await site.more("Present");
  await expect(page.getByRole("treeitem").first()).toBeInViewport();
  await expect(site.button("Load")).toHaveCount(0);
  for (const key of ["PageDown", "PageDown", "ArrowRight", "PageUp", "5"])
    await page.keyboard.press(key);
  await expect(page.locator(".place")).toContainText("Move 2 of");

  await page.locator(".speed input").click();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".place")).toContainText("Move 3 of");
  await page.keyboard.press("ArrowLeft");

  const stage = page.locator(".stage");
  await page.getByLabel("Theme").selectOption("Dark");
  await expect(stage).toHaveCSS("background-color", "rgb(23, 24, 22)");
  await expect(page.getByLabel("Legend")).toBeInViewport();
  for (const key of ["PageDown", "x", "Space", "Shift", "Escape"]) {
    await page.keyboard.press("b");
    await expect(stage).toHaveCSS("background-color", "rgb(0, 0, 0)");
    await page.keyboard.press(key);
    await expect(site.button("Play")).toBeFocused();
  }
  await page.keyboard.press("Escape");
  await expect(stage).toHaveCount(0);
  await expect(page.locator(".place")).toContainText("Move 2 of");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(248, 245, 237)");
});

test("a blank screen pauses the run, and a clicker walks through a proof", async ({
  site,
  page,
}) => {
  await site.visit(`/#p=${puzzles.CHAINS}&strategy=logic&move=35`);
  await site.button("Why?").waitFor();
  await site.more("Present");
  await page.keyboard.press("PageDown");
  await expect(site.sentence).toContainText("Suppose that");
  await page.keyboard.press("PageUp");
  await expect(site.button("Why?")).toBeVisible();

  await page.keyboard.press("Escape");
  await site.choose("backtracking");
  await site.more("Present");
  await expect(site.button("Pause")).toBeVisible();
  for (const key of [".", "x"]) await page.keyboard.press(key);
  await expect(site.button("Play")).toBeVisible();
});

test("another site frames the player by the copied code, and nothing is written", async ({
  site,
  server,
  browser,
}) => {
  await site.visit(AT_A_DEAD_END);
  await expect(site.sentence).toContainText("a dead end");
  await site.more("Embed…");
  const code = await site.page.getByLabel("Code to embed").inputValue();
  const course = createServer((_, response) => {
    response.setHeader("content-type", "text/html");
    response.end(`${code}<iframe name="solver" src="${server.url}/"></iframe>`);
  }).listen(0, "127.0.0.1");
  await once(course, "listening");

  const context = await browser.newContext();
  const page = await context.newPage();
  const calls: string[] = [];
  page.on("request", (request) => calls.push(request.url()));
  await page.goto(`http://127.0.0.1:${(course.address() as AddressInfo).port}/`);
  const player = page.frameLocator("iframe[title]");
  await expect(player.locator(".sentence")).toContainText("a dead end");
  await player.getByRole("button", { name: "Step forward" }).click();
  await page.keyboard.type("123");
  await expect(player.locator(".sentence")).toContainText("failed");
  await expect(player.getByRole("button", { name: "Play", exact: true })).toBeInViewport();
  await expect(page.frameLocator("[name=solver]").locator("main")).toHaveCount(0);

  const stored = await player.locator("body").evaluate(async () => {
    const workers = await navigator.serviceWorker.getRegistrations();
    return localStorage.length + sessionStorage.length + workers.length;
  });
  expect([stored, await context.cookies()]).toEqual([0, []]);
  expect(calls.filter((url) => url.includes("/api/"))).toEqual([]);
  await context.close();
  course.close();
});

test("a move is saved as SVG and PNG, and a range of moves as a GIF", async ({ site }) => {
  const { page } = site;
  await site.visit(`${AT_A_DEAD_END}&title=%3Cb%3E%26`);
  await expect(site.sentence).toContainText("a dead end");
  await site.more("Pictures of the run…");
  const svg = (await site.download("SVG")).toString();
  expect(svg).toContain("Move 5 of 8,365");
  expect(svg).toContain("&lt;b&gt;&amp;");
  const png = await site.download("PNG");
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1920, 1080]);

  await page.getByLabel("to", { exact: true }).fill("3");
  await site.press("Animated GIF");
  await expect(page.getByRole("dialog")).toContainText("must end after it starts");
  await page.getByLabel("to", { exact: true }).fill("12");
  const gif = await site.download("Animated GIF");
  const frames = await page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ data: Uint8Array.from(bytes), type: "image/gif" });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      return decoder.tracks.selectedTrack?.frameCount;
    },
    [...gif],
  );
  expect(frames).toBe(8);
});
