import pTimeout from "p-timeout";
import type { PushAddress } from "../../../protocol/messages/push.js";
import type { House } from "../house.js";
import { Undelivered } from "./sender.js";

const TIMEOUT_MS = 20_000;

/** Those of Chrome and its kin, Firefox, Safari and Edge. A leading dot stands for any name below it. */
const PUSH_SERVICES = ["fcm.googleapis.com", ".push.services.mozilla.com", ".push.apple.com", ".notify.windows.com"];

/** Anybody with a key can give an address, and the server must not be aimed at any other. */
export function isPushService(endpoint: string): boolean {
  const url = URL.parse(endpoint);
  if (url?.protocol !== "https:" || url.port || url.username || url.password) return false;
  return PUSH_SERVICES.some((host) => (host.startsWith(".") ? url.hostname.endsWith(host) : url.hostname === host));
}

/** Browsers offer push only over HTTPS, and the services want such an address for whoever sends it. */
export const canPush = ({ url }: House): boolean => url.startsWith("https:");

/** The public key that a browser subscribes with. The pair is made when it is first wanted. Not for use inside a command. */
export async function pushKeyOf(house: House): Promise<string> {
  const known = await house.db.pushKey.findFirst({ orderBy: [{ createdAt: "asc" }, { id: "asc" }] });
  if (known) return known.id;
  const { publicKey, privateKey } = (await import("web-push")).generateVAPIDKeys();
  await house.database.prisma.pushKey.createMany({ data: { id: publicKey, privateKey } });
  return pushKeyOf(house);
}

export interface Push {
  address: PushAddress;
  /** The one that the browser subscribed with. */
  pushKeyId: string;
  payload: object;
  expiresAt: Date;
}

/** Answers false if the browser has given the address up. */
export async function sendPush(house: House, { address, pushKeyId, payload, expiresAt }: Push): Promise<boolean> {
  // A backup file could hold any address.
  if (!isPushService(address.endpoint)) return false;
  if (!canPush(house)) throw new Undelivered("push needs a PINDECK_PUBLIC_URL that starts with https");
  const { privateKey } = await house.db.pushKey.findFirstOrThrow({ where: { id: pushKeyId } });
  const { sendNotification } = await import("web-push");
  try {
    const sending = sendNotification(address, JSON.stringify(payload), {
      vapidDetails: { subject: house.url, publicKey: pushKeyId, privateKey },
      TTL: Math.max(0, Math.round((expiresAt.getTime() - Date.now()) / 1000)),
      agent: house.carriers.pushAgent,
      timeout: TIMEOUT_MS,
    });
    // The library never settles if an answer is cut off part-way, which would hold up every later push.
    await pTimeout(sending, { milliseconds: TIMEOUT_MS });
    return true;
  } catch (error) {
    const { statusCode } = error as { statusCode?: number };
    if (statusCode === 404 || statusCode === 410) return false;
    if (!statusCode) throw new Undelivered("a push service could not be reached");
    throw new Undelivered(`a push service answered ${statusCode}`, statusCode < 500 && statusCode !== 429);
  }
}
