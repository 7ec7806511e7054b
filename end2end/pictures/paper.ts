// A newspaper's page, as a camera sees it.

import type { Page } from "@playwright/test";

import { fixture } from "../support/pictures";

export const PROSE = "The council met on Tuesday and put off its vote on the new bridge. ".repeat(
  14,
);

/** At a slant, on grainy paper, and half in shadow. */
export async function photograph(
  page: Page,
  name: string,
  left: string,
  right: string,
): Promise<void> {
  await page.setViewportSize({ width: 900, height: 600 });
  await page.setContent(`
    <body style="margin: 0; background: #5a4634; overflow: hidden">
    <div style="margin: 30px; padding: 0 30px 40px; background: #e4dfd0; filter: blur(0.5px);
      transform: perspective(1400px) rotateX(14deg) rotateY(-7deg) rotate(3deg)">
      <h1 style="padding-top: 20px">Puzzles</h1>
      <div style="display: grid; grid-template-columns: 1fr 1fr; gap: 40px">${left}${right}</div>
    </div>
    <svg style="position: fixed; inset: 0; width: 100%; height: 100%; opacity: 0.25;
      background: linear-gradient(110deg, transparent 25%, black 45%)">
      <filter id="grain"><feTurbulence baseFrequency="0.4" type="fractalNoise"/></filter>
      <rect width="100%" height="100%" filter="url(#grain)"/>
    </svg>`);
  await page.screenshot({ path: fixture(name), type: "jpeg", quality: 60 });
}
