import { readFileSync } from "node:fs";

import { test as base, expect, type Locator, type Page } from "@playwright/test";

import { Server } from "./server";

/** One tab on the site, driven by the hooks that the pages promise. */
export class Site {
  readonly status: Locator;
  readonly sentence: Locator;
  /** Console errors, which fail the test unless it takes them with `expectErrors`. */
  errors: string[] = [];

  constructor(readonly page: Page) {
    this.status = page.getByRole("status");
    this.sentence = page.locator(".sentence");
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error") this.errors.push(message.text());
    });
  }

  async visit(path: string): Promise<void> {
    await this.page.goto(path);
    await this.ready();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  async ready(): Promise<void> {
    await this.page.locator("body[data-hydrated]").waitFor();
  }

  async open(clues: string, strategy?: string): Promise<void> {
    await this.visit(`/#p=${clues}`);
    await this.expectBoard(clues);
    if (strategy) await this.choose(strategy);
  }

  /** Chooses a strategy, or `logic`, as a link names them. */
  async choose(strategy: string): Promise<void> {
    await this.press("Options");
    const tab = this.page.getByRole("tab", {
      name: strategy === "logic" ? "Like a person" : "Search",
    });
    // A variant can only be searched, so it has no tabs.
    if (await tab.isVisible()) await tab.click();
    if (strategy !== "logic") await this.page.getByLabel("Strategy").selectOption(strategy);
    await this.button("Options").press("Escape");
  }

  /** Sets a tick box under Options. */
  async tick(name: string, isOn = true): Promise<void> {
    await this.press("Options");
    await this.page.getByRole("checkbox", { name }).setChecked(isOn);
    await this.button("Options").press("Escape");
  }

  /** Chooses the solver's kind or its level, and then presses one of that dialog's buttons. */
  async chooseNext(list: "Kind" | "Level", choice: string, button: string): Promise<void> {
    await this.press("Kind and level…");
    await this.page.getByRole("combobox", { name: list }).selectOption(choice);
    await this.press(button);
  }

  /** Presses a button or follows a link in the More menu. */
  async more(name: string): Promise<void> {
    await this.press("More");
    await this.page.locator(".menu").getByText(name, { exact: true }).click();
  }

  /** Keeps requests waiting until the function that it gives is called. */
  async holdBack(pattern: string): Promise<() => void> {
    let release = (): void => {};
    const held = new Promise<void>((go) => (release = go));
    await this.page.route(pattern, (route) => held.then(() => route.continue()));
    return release;
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(name: string): Promise<void> {
    await this.button(name).click();
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  /** Presses a button that saves a file, and gives the file. */
  async download(name: string): Promise<Buffer> {
    const download = this.page.waitForEvent("download");
    await this.press(name);
    return readFileSync(await (await download).path());
  }

  async openFile(content: string | Buffer): Promise<void> {
    const file = { name: "puzzles.txt", mimeType: "text/plain", buffer: Buffer.from(content) };
    await this.page.getByLabel("Open file…").setInputFiles(file);
  }

  stat(name: string): Locator {
    return this.page.locator(`[data-stat="${name}"]`);
  }

  cells(kind: string): Locator {
    return this.page.locator(`[role="gridcell"][data-kind="${kind}"]`);
  }

  board(within: Page | Locator = this.page): Promise<string> {
    return within
      .getByRole("gridcell")
      .evaluateAll((cells) => cells.map((cell) => cell.getAttribute("data-digit")).join(""));
  }

  async expectBoard(digits: string): Promise<void> {
    await expect.poll(() => this.board()).toBe(digits);
  }

  /** Chromium logs each failed request; a test that causes some says so here. */
  expectErrors(pattern: RegExp): void {
    expect(this.errors.join("\n")).toMatch(pattern);
    this.errors = this.errors.filter((error) => !pattern.test(error));
  }
}

/** Presses a control with the keyboard. Unlike a click, a bare key wouldn't wait until it is enabled. */
export async function pressEnter(control: Locator): Promise<void> {
  await expect(control).toBeEnabled();
  await control.press("Enter");
}

export const test = base.extend<{ flags: string; server: Server; site: Site }>({
  flags: ["", { option: true }],
  server: async ({ flags }, use) => {
    const server = new Server(flags.split(" ").filter(Boolean));
    await server.start();
    await use(server);
    await server.remove();
  },
  baseURL: ({ server }, use) => use(server.url),
  site: async ({ page }, use) => {
    const site = new Site(page);
    await use(site);
    expect(site.errors).toEqual([]);
  },
});

export { expect };
