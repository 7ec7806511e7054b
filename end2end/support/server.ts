import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const root = resolve(import.meta.dirname, "../..");
export const binary: string =
  process.env["NINEFOLD_BIN"] ??
  resolve(root, process.env["CARGO_TARGET_DIR"] ?? "target", "release/ninefold");

/** Runs a command, which must not fail, and gives its output. */
export function ninefold(args: string[], input = ""): string {
  const ran = spawnSync(binary, args, { input, encoding: "utf8", maxBuffer: 1 << 30 });
  if (ran.status !== 0 && ran.status !== 1) throw new Error(`ninefold failed: ${ran.stderr}`);
  return ran.stdout;
}

/** The objects that a command prints with `--json`. */
export function records<T>(args: string[], input = ""): T[] {
  const lines = ninefold([...args, "--json"], input)
    .trimEnd()
    .split("\n");
  return lines.map((line) => JSON.parse(line) as T);
}

/** The release binary, on a free port and with a database of its own. */
export class Server {
  readonly folder: string = mkdtempSync(join(tmpdir(), "ninefold-"));
  readonly db: string = join(this.folder, "test.db");
  url = "http://127.0.0.1:0";
  private child: ChildProcess | undefined;

  constructor(private readonly flags: string[] = []) {}

  /** A second start takes the port of the first. */
  async start(): Promise<void> {
    const args = ["serve", "--addr", new URL(this.url).host, "--db", this.db, ...this.flags];
    const child = spawn(binary, args, { cwd: this.folder });
    this.child = child;
    let log = "";
    child.stderr.on("data", (text: Buffer) => (log += text.toString()));
    this.url = await new Promise<string>((started, failed) => {
      child.stdout.on("data", (text: Buffer) => {
        const url = /http:\S+/.exec(text.toString());
        if (url) started(url[0]);
      });
      child.on("error", failed);
      child.on("close", () => failed(new Error(`The server stopped: ${log}`)));
    });
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    const child = this.child;
    this.child = undefined;
    if (child?.kill(signal)) await once(child, "exit");
  }

  async remove(): Promise<void> {
    await this.stop("SIGKILL");
    rmSync(this.folder, { recursive: true });
  }
}
