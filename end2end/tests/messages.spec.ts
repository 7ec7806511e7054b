// In every state and at every size, no message covers, slices or moves a control.

import type { Page } from "@playwright/test";

import { write } from "../support/player";
import * as puzzles from "../support/puzzles";
import { SCREENS } from "../support/sight";
import { expect, pressEnter, type Site, test } from "../support/site";

/** Something to do, and the words that it brings. */
type Message = [act: (site: Site) => Promise<unknown>, words: string | RegExp];

interface Scene {
  enter: (site: Site) => Promise<unknown>;
  messages: Message[];
}

const BAD_PASTE: Message = [(site) => site.paste("1234567890123"), "can't be read"];
const LINK: Message = [(site) => site.more("Copy link"), "Link copied"];
const keys = (text: string) => (site: Site) => site.page.keyboard.type(text);
const key = (name: string) => (site: Site) => site.page.keyboard.press(name);
const button = (name: string) => (site: Site) => pressEnter(site.button(name));
const run = (fragment: string) => async (site: Site) => {
  await site.visit(`/#p=${fragment}`);
  await expect(site.page.locator(".place")).not.toBeEmpty();
};

/** Goes on with hints until one has a proof. */
async function reachProof(site: Site): Promise<void> {
  const hint = site.page.locator(".actions .primary");
  while (!(await site.button("Why?").isVisible())) {
    if ((await hint.textContent()) !== "Hint") await pressEnter(hint);
    await pressEnter(hint);
    await expect(hint).toHaveText("Hint: technique");
    await hint.evaluate((it: HTMLElement) => [1, 2].forEach(() => it.click()));
    await expect(hint).toHaveText("Take the step");
  }
}

const SCENES: Record<string, Scene> = {
  "an empty board": { enter: (site) => site.visit("/"), messages: [BAD_PASTE] },
  "a puzzle being typed": {
    enter: (site) => site.visit("/").then(() => keys(puzzles.EASY.slice(0, 9))(site)),
    messages: [
      [keys(puzzles.EASY.slice(9, 60)), "That's all the clues"],
      [keys("380000419005"), /provisional.*Check r/],
      BAD_PASTE,
      [(site) => site.page.locator(".chosen button").first().press("Enter"), "Does your source"],
      LINK,
    ],
  },
  "several solutions": {
    enter: (site) => site.visit("/").then(() => keys("8")(site)),
    messages: [[keys(puzzles.FOUR_SOLUTIONS.slice(1)), /It has 4 solutions.*Check r/]],
  },
  "a killer being drawn": {
    enter: async (site) => {
      await site.visit("/#v=sudoku9:/killer:3:r9c8r9c9");
      await site.press("Edit clues");
      await site.page.getByLabel("Tool").selectOption("Cage");
    },
    messages: [BAD_PASTE, [(site) => write(site, "r1c1", "5"), "in no cage"]],
  },
  "a puzzle being set": {
    enter: async (site) => {
      await site.visit("/#v=sudoku6:/thermo:r1c1r1c2r1c3r1c4r1c5r1c6");
      await site.more("Set a puzzle");
      await site.page.getByLabel("Tool").waitFor();
    },
    messages: [
      [(site) => write(site, "r2c1", "4"), /candidates are left.*solutions, which differ/],
      [keys("1"), "no solution"],
    ],
  },
  "a killer being entered in Play": {
    enter: async (site) => {
      await site.visit("/play");
      await site.page.getByLabel("Kind").selectOption("Killer");
      await write(site, "r9c9", "1");
    },
    messages: [[(site) => write(site, "r1c1", ""), "Type its sum"]],
  },
  "a loaded puzzle": {
    enter: (site) => site.open(puzzles.ESCARGOT).then(() => site.button("Rate exactly").waitFor()),
    messages: [BAD_PASTE, LINK, [button("Save"), "Saved as"]],
  },
  "a search": {
    enter: run(`${puzzles.ESCARGOT}&move=37`),
    messages: [
      [key("ArrowRight"), "a dead end"],
      [key("ArrowRight"), "failed"],
      [key("5"), "The clues are safe"],
      LINK,
      [key("End"), "See why a guess failed"],
    ],
  },
  "a search that fails": {
    enter: run(`${puzzles.EASY.slice(0, 80)}4&move=0`),
    messages: [[key("End"), "so a clue is wrong"]],
  },
  "a steered search": {
    enter: run(`${puzzles.ESCARGOT}&guesses=&move=0`),
    messages: [
      [(site) => write(site, "r1c2", "1"), "can't be 1"],
      [key("2"), "Guess 2 in r1c2"],
    ],
  },
  "a solve by logic": {
    enter: run(`${puzzles.CHAINS}&strategy=logic&move=0`),
    messages: [
      [(site) => site.page.locator(".path li", { hasText: "hain" }).first().click(), "Why?"],
      [button("Why?"), "Suppose that"],
      [button("Next"), "tatement 2"],
    ],
  },
  "a game": {
    enter: (site) => site.visit(`/play#p=${puzzles.CHAINS}`),
    messages: [
      [(site) => write(site, "r1c1", "8"), "clash"],
      [button("Hint"), "Erase that digit"],
      [button("Erase that digit"), "Erased"],
      [reachProof, "Why?"],
      [button("Why?"), "Suppose that"],
    ],
  },
};

/** The places of the controls outside the messages, and the names of any that aren't in sight. */
function survey(page: Page): Promise<{ places: string[]; outOfSight: string[] }> {
  return page.evaluate(() => {
    const all = document.querySelectorAll(
      "[role=grid], .panel :is(button, .button, input, select)",
    );
    const controls = [...all].filter((it) => it.checkVisibility());
    const isInSight = (it: Element): boolean => {
      const { left, right, top, bottom } = it.getBoundingClientRect();
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      const edges = [
        [x, top + 1],
        [x, bottom - 1],
        [left + 1, y],
        [right - 1, y],
      ] as const;
      return edges.every(([x, y]) => it.contains(document.elementFromPoint(x, y)));
    };
    return {
      places: controls
        .filter((it) => !it.closest(".messages"))
        .map((it) => JSON.stringify(it.getBoundingClientRect())),
      outOfSight: controls.filter((it) => !isInSight(it)).map((it) => it.outerHTML.slice(0, 120)),
    };
  });
}

test("Present keeps the player and a guess's digits in sight on a phone", async ({
  site,
  page,
}) => {
  await run(`${puzzles.ESCARGOT}&guesses=&move=0`)(site);
  await site.more("Present");
  for (const screen of [
    { width: 390, height: 664 },
    { width: 375, height: 553 },
  ]) {
    await page.setViewportSize(screen);
    const footer = await page.locator(".stage .controls").boundingBox();
    const controls = await page.locator(".stage .watch").boundingBox();
    expect(controls && footer && footer.y - controls.y - controls.height).toBeGreaterThanOrEqual(0);
  }
});

for (const [name, { enter, messages }] of Object.entries(SCENES)) {
  test(`no message disturbs the controls of ${name}`, async ({ site, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await enter(site);
    const places: string[][] = [];
    const check = async (when: string): Promise<void> => {
      for (const [at, screen] of SCREENS.entries()) {
        await page.setViewportSize(screen);
        await page.evaluate(() => scrollTo(0, 0));
        places[at] ??= (await survey(page)).places;
        await expect
          .poll(() => survey(page), `${when}, at ${screen.width}×${screen.height}`)
          .toEqual({ places: places[at], outOfSight: [] });
      }
    };
    await check("at first");
    for (const [act, words] of messages) {
      await act(site);
      await expect(page.locator(".messages")).toContainText(words, { useInnerText: false });
      await check(String(words));
    }
  });
}
