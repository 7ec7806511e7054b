import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** Stands in front of a server, and counts every byte that it sends. */
export class Meter {
  private bytes = 0;
  private readonly sockets: Socket[] = [];
  private readonly relay = createServer((client) => {
    const server = connect(Number(new URL(this.target).port), "127.0.0.1");
    server.on("data", (data) => (this.bytes += data.length));
    for (const socket of [client, server])
      this.sockets.push(socket.on("error", () => socket.destroy()));
    client.pipe(server).pipe(client);
  });

  constructor(private readonly target: string) {}

  /** Gives the URL to visit. */
  async start(): Promise<string> {
    await once(this.relay.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.relay.address() as AddressInfo).port}`;
  }

  /** The kilobytes since it was last read. */
  read(): number {
    const kilobytes = this.bytes / 1000;
    this.bytes = 0;
    return kilobytes;
  }

  stop(): void {
    this.relay.close();
    for (const socket of this.sockets) socket.destroy();
  }
}
