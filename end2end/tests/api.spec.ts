import { readFileSync } from "node:fs";

import type { APIResponse } from "@playwright/test";

import * as puzzles from "../support/puzzles";
import { expect, test } from "../support/site";

interface Stored {
  id: number;
  title: string;
  clues: string;
}

async function expectFailure(
  call: Promise<APIResponse>,
  status: number,
  words: string,
): Promise<void> {
  const reply = await call;
  const { message } = (await reply.json()) as { message: string };
  expect([reply.status(), message]).toEqual([status, expect.stringContaining(words)]);
}

test("each failure has its true status and a reason", async ({ request }) => {
  const save = (form: Record<string, string>, headers: Record<string, string> = {}) =>
    request.post("/api/save_puzzle", { form, headers });
  const clues = puzzles.EASY;
  await expectFailure(save({ clues: "123" }), 400, "81 cells");
  await expectFailure(save({ title: "No clues" }), 400, "clues");
  await expectFailure(save({ clues: puzzles.EMPTY }), 422, "empty");
  await expectFailure(save({ clues: puzzles.CLASHING }), 422, "r1c2 and r1c3");
  await expectFailure(save({ clues: puzzles.STALLER }), 422, "no solution");
  await expectFailure(save({ clues, title: "é".repeat(101) }), 422, "100 characters");
  await expectFailure(save({ clues, title: "x".repeat(17_000) }), 413, "16 kB");
  await expectFailure(save({ clues }, { "Sec-Fetch-Site": "cross-site" }), 403, "Another site");
  await expectFailure(
    save({ clues }, { Origin: "https://elsewhere.example" }),
    403,
    "Another site",
  );
  await expectFailure(request.get("/api/get_puzzle?id=seven"), 400, "arguments");
  await expectFailure(request.get("/api/get_puzzle?id=999999"), 404, "no puzzle");
  await expectFailure(request.get("/api/list_puzzles?after=x"), 400, "after");
  await expectFailure(request.get("/api/save_puzzle"), 405, "POST");
  await expectFailure(request.get("/api/nothing"), 404, "no such call");
  await expectFailure(
    request.post("/api/delete_puzzle", { form: { id: 1 } }),
    403,
    "Only the browser",
  );
  for (const path of ["/nowhere", "/puzzles/999999", "/puzzles/seven"]) {
    expect((await request.get(path)).status()).toBe(404);
  }
  expect((await request.get("/healthz")).status()).toBe(200);
});

test("a cookie, stored hashed, owns what it saved", async ({
  request,
  playwright,
  baseURL,
  server,
}) => {
  const form = { clues: puzzles.FOUR_SOLUTIONS, title: "Mine" };
  const reply = await request.post("/api/save_puzzle", { form });
  const saved = (await reply.json()) as Stored;
  expect(saved).toMatchObject({ ...form, verdict: "multiple", mine: true });
  expect(await (await request.post("/api/save_puzzle", { form })).json()).toEqual(saved);
  const mine: unknown = await (await request.get("/api/list_puzzles?mine=true")).json();
  expect(mine).toEqual({ puzzles: [saved], next: null, previous: null, total: 1, before: 0 });

  const stranger = await playwright.request.newContext({ baseURL });
  const change = { form: { id: saved.id, title: "Taken" } };
  await expectFailure(stranger.post("/api/rename_puzzle", change), 403, "Only the browser");
  await expectFailure(stranger.post("/api/delete_puzzle", change), 403, "Only the browser");

  const [cookie] = (await request.storageState()).cookies;
  expect(cookie?.httpOnly).toBe(true);
  expect(cookie?.expires).toBeGreaterThan(Date.now() / 1000 + 365 * 86_400);
  await server.stop();
  expect(readFileSync(server.db).includes(cookie?.value ?? "")).toBe(false);
});

test.describe("with a limit of two saves a minute", () => {
  test.use({ flags: "--saves-per-minute=2" });

  test("the third is told when to come back", async ({ request }) => {
    const save = () => request.post("/api/save_puzzle", { form: { clues: puzzles.EASY } });
    expect([(await save()).status(), (await save()).status()]).toEqual([200, 200]);
    const third = await save();
    expect(third.status()).toBe(429);
    expect(Number(third.headers()["retry-after"])).toBeGreaterThan(0);
  });
});
