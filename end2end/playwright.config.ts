import { defineConfig } from "@playwright/test";

export default defineConfig({
  forbidOnly: true,
  reporter: "list",
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
    actionTimeout: 15_000,
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: {
      executablePath: process.env["CHROMIUM"] || undefined,
      args: ["--disable-quic"],
    },
  },
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "firefox", testDir: "firefox" },
    { name: "bench", testDir: "bench", timeout: 1_800_000 },
    { name: "pictures", testDir: "pictures", timeout: 600_000 },
  ],
});
