import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";

import { keptEssentials, keptEverything, keptPaths } from "../support/offline";
import * as puzzles from "../support/puzzles";
import { expect, test } from "../support/site";

test.use({ serviceWorkers: "allow" });

test("after one visit it works without the server", async ({ site, page, server, context }) => {
  await site.visit("/about");
  await keptEverything(page);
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
  await site.more("Compare strategies");
  await expect(site.status).toContainText("tie at 51 moves");
  await site.visit("/play");
  await site.press("Hard new");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Hard daily");
  await site.press("Hint");
  await expect(site.status).toContainText("Look at");
  await site.visit("/");
  await site.paste(puzzles.EASY);
  await site.expectBoard(puzzles.EASY);
  for (const path of ["/batch", "/about", "/techniques", "/techniques/x-wing"]) {
    await site.visit(path);
    await expect(page.getByRole("heading", { level: 1 })).not.toContainText("needs the server");
  }
  await site.visit("/puzzles");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("This page needs the server");
  site.expectErrors(/Failed to load resource/);
});

/** Stands in front of a server, and answers each path as `answer` says. */
async function startProxy(
  answer: (path: string) => Promise<Response>,
): Promise<{ url: string; proxy: Server }> {
  const proxy = createServer((request, response) => {
    answer(request.url ?? "")
      .then(async (reply) => {
        const body = Buffer.from(await reply.arrayBuffer());
        response.writeHead(reply.status, {
          "content-type": reply.headers.get("content-type") ?? "",
        });
        response.end(body);
      })
      .catch(() => response.destroy());
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  return { url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`, proxy };
}

test("a page that can't be kept loses no other, and comes at the next visit", async ({
  site,
  page,
  server,
}) => {
  let failing: string | undefined = "/about";
  const { url, proxy } = await startProxy((path) =>
    path === failing ? Promise.reject(new Error("Cut off")) : fetch(server.url + path),
  );
  await site.visit(url);
  await keptEverything(page, failing);
  expect(await keptPaths(page)).not.toContain(failing);

  failing = undefined;
  await site.visit(url);
  await keptEverything(page);
  proxy.close();
  proxy.closeAllConnections();
});

test("a new release replaces the kept one, and only its changed files are fetched", async ({
  site,
  page,
  server,
}) => {
  // The proxy passes the one build off as two releases, which differ in their style sheet. It sends
  // no header that would let the browser's own cache keep a file.
  const html = await (await fetch(server.url)).text();
  const name = /data-release="(\w+)/.exec(html)?.[1] ?? "";
  const style = /(\w+)\/ninefold\.css/.exec(html)?.[1] ?? "";
  let [release, asked] = ["first", new Set<string>()];
  const { url, proxy } = await startProxy(async (path) => {
    asked.add(path);
    const reply = await fetch(server.url + path.replace(`${release}-style`, style));
    if (!reply.headers.get("content-type")?.startsWith("text")) return reply;
    const text = (await reply.text()).replaceAll(name, release);
    return new Response(text.replaceAll(style, `${release}-style`), reply);
  });

  for (release of ["first", "second"]) {
    asked = new Set();
    await site.visit(url);
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([`ninefold-${release}`]);
    await keptEssentials(page);
  }
  // A browser fetches the service worker's own script past any cache.
  const files = [...asked].filter((path) =>
    /^\/assets\/.*\.(css|wasm|(?<!offline\.)js)$/.test(path),
  );
  expect(files).toEqual(["/assets/second-style/ninefold.css"]);
  proxy.close();
  proxy.closeAllConnections();
  await site.visit(`${url}/play`);
  await expect(page.locator("link[rel=stylesheet]")).toHaveAttribute("href", /second/);
});
