import { readFileSync } from "node:fs";
import { resolve } from "node:path";

import type { Page } from "@playwright/test";

/** What a person has filled in, in `pen.webp` and `app.png`. Their clues are `EASY`. */
export const WRITTEN =
  "004600002072000340000342007000700420026000700000000000000000000000000000000000000";

/** The lines of the puzzles that the pictures of other sizes and variants show. */
export const VARIANTS = readFileSync(fixture("../variants-of-seed-1.txt"), "utf8").split("\n");

/** The path of one of the pictures that the specs in `pictures/` draw. */
export function fixture(name: string): string {
  return resolve(import.meta.dirname, "../../tests/fixtures/pictures", name);
}

/** The picture as a phone would take it: a JPEG of 12 megapixels. */
export async function enlarged(page: Page, picture: Buffer): Promise<Buffer> {
  const jpeg = await page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const bitmap = await createImageBitmap(new Blob([bytes]));
    const scale = Math.sqrt(12e6 / (bitmap.width * bitmap.height));
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [bitmap.width * scale, bitmap.height * scale];
    canvas.getContext("2d")?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL("image/jpeg").split(",")[1] ?? "";
  }, picture.toString("base64"));
  return Buffer.from(jpeg, "base64");
}

export async function choosePhoto(page: Page, picture: string | Buffer): Promise<void> {
  const file =
    typeof picture === "string"
      ? fixture(picture)
      : { name: "photo.jpg", mimeType: "image/jpeg", buffer: picture };
  await page.getByLabel("Photo…").setInputFiles(file);
}
