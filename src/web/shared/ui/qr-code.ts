import { linkWithKey } from "../api/key.js";

/** A page of the centre at `url`, opened with a key. */
export const keyLink = (url: string, page: string, secret: string): string =>
  linkWithKey(url.replace(/\/$/, "") + page, secret);

/** Drawn here, so that a key never travels in an address. */
export async function qrPicture(link: string): Promise<string> {
  return (await import("qrcode")).toDataURL(link, { scale: 8 });
}
