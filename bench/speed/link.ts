// A phone's link to a server on loopback. The browser's own throttling has no handshakes and counts no bytes.
import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { setTimeout as pause } from "node:timers/promises";

export interface Line {
  roundTripMs: number;
  bytesDownPerMs: number;
  bytesUpPerMs: number;
}

/** Lighthouse's profile: 150 ms, with 1.6 Mbit/s down and 750 kbit/s up. */
export const SLOW_4G: Line = { roundTripMs: 150, bytesDownPerMs: 200, bytesUpPerMs: 94 };
export const NO_DELAY: Line = { roundTripMs: 0, bytesDownPerMs: Infinity, bytesUpPerMs: Infinity };

const PACKET_BYTES = 1460;

/** One way of a line, which all its connections share. */
class Way {
  /** Those that have arrived. */
  bytes = 0;
  private freeAt = 0;

  constructor(
    private readonly bytesPerMs: number,
    private readonly delayMs: number,
  ) {}

  /** Nothing leaves before `openAt`. */
  carry(from: Socket, to: Socket, openAt: number): void {
    let arrivals = Promise.resolve();
    const arriveAt = (time: number, arrive: () => void): void => {
      arrivals = arrivals.then(() => until(time)).then(arrive);
    };
    from.on("data", async (data: Buffer) => {
      await until(openAt);
      for (let start = 0; start < data.length; start += PACKET_BYTES) {
        const packet = data.subarray(start, start + PACKET_BYTES);
        this.freeAt = Math.max(this.freeAt, performance.now()) + packet.length / this.bytesPerMs;
        arriveAt(this.freeAt + this.delayMs, () => {
          this.bytes += packet.length;
          to.write(packet);
        });
      }
    });
    from.on("close", () => arriveAt(0, () => to.end()));
    from.on("error", () => to.destroy());
  }
}

async function until(time: number): Promise<void> {
  if (time > performance.now()) await pause(time - performance.now());
}

export interface Link {
  url: string;
  bytesDown(): number;
  close(): void;
}

/** A new connection costs one round trip, as without TLS. Nothing is lost, and there is no slow start. */
export async function linkTo(port: number, { roundTripMs, bytesDownPerMs, bytesUpPerMs }: Line): Promise<Link> {
  const [down, up] = [new Way(bytesDownPerMs, roundTripMs / 2), new Way(bytesUpPerMs, roundTripMs / 2)];
  const proxy = createServer({ noDelay: true }, (phone) => {
    const server = connect({ port, host: "127.0.0.1", noDelay: true });
    up.carry(phone, server, performance.now() + roundTripMs);
    down.carry(server, phone, 0);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    bytesDown: () => down.bytes,
    close: () => proxy.close(),
  };
}
