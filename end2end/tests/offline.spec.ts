import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

import type { Page } from "@playwright/test";

import * as puzzles from "../support/puzzles";
import { expect, test } from "../support/site";

test.use({ serviceWorkers: "allow" });

const kept = (page: Page): Promise<unknown> =>
  page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit it works without the server", async ({ site, page, server, context }) => {
  await site.visit("/about");
  await kept(page);
  const session = await context.newCDPSession(page);
  expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
  await session.send("Network.clearBrowserCache");
  await server.stop();

  await site.open(puzzles.EASY);
  for (const button of ["Load", "Save"]) {
    await site.press("Show answer");
    await site.press(button);
    await expect(site.status).toContainText("needs the server");
    await expect(site.cells("fixed")).toHaveCount(30);
  }
  await site.press("Solve");
  await site.press("Jump to end");
  await site.expectBoard(puzzles.EASY_SOLVED);
  await page.getByRole("link", { name: "Compare strategies" }).click();
  await expect(site.status).toContainText("needs 51 moves");
  await site.visit("/play");
  await site.press("New puzzle");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("New puzzle");
  await site.press("Hint");
  await expect(site.status).toContainText("Look at");
  await site.visit("/puzzles");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("This page needs the server");
  site.expectErrors(/Failed to load resource/);
});

test("a new release replaces the kept one whole", async ({ site, page, server }) => {
  // A proxy that passes the one build off as whichever release is current, and knows no other.
  const build = /assets\/(\w+)/.exec(await (await fetch(server.url)).text())?.[1] ?? "";
  let release = "first";
  const proxy = createServer((request, response) => {
    void fetch(server.url + request.url?.replace(release, build)).then(async (reply) => {
      const type = reply.headers.get("content-type") ?? "";
      const bytes = Buffer.from(await reply.arrayBuffer());
      response.writeHead(reply.status, { "content-type": type });
      response.end(type.startsWith("text") ? bytes.toString().replaceAll(build, release) : bytes);
    });
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;

  for (release of ["first", "second"]) {
    await site.visit(url);
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([`ninefold-${release}`]);
    await kept(page);
  }
  proxy.close();
  proxy.closeAllConnections();
  await site.visit(`${url}/play`);
  await expect(page.locator("script[type=module]")).toHaveAttribute("src", /second/);
});
