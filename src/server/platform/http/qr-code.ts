import type { Call } from "./route.js";

/** Answers with a code that leads a phone to one of this server's pages. */
export async function sendQrCode({ house, response }: Call, path: string): Promise<void> {
  const { default: QRCode } = await import("qrcode"); // left out of the server's start
  response.type("svg").send(await QRCode.toString(house.url + path, { type: "svg", margin: 2 }));
}
