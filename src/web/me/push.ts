import type { PushAddress } from "../../protocol/messages/push.js";
import { objectTo } from "../shared/ui/forms/form.js";
import { hasWorker } from "./offline.js";

const hasPush = hasWorker && "PushManager" in window;

/** Why this phone cannot be sent messages, if it cannot. */
export function whyNoPush(pushKey: string | null): string | undefined {
  if (!isSecureContext || !pushKey)
    return "Messages to this phone need an HTTPS address, which this centre does not use here.";
  if (!hasPush)
    return "This browser takes no messages. On an iPhone, add this page to the Home Screen and open it there.";
  return undefined;
}

const managerOf = async (): Promise<PushManager> => (await navigator.serviceWorker.ready).pushManager;

export async function ownAddress(): Promise<PushAddress | undefined> {
  const worker = hasPush ? await navigator.serviceWorker.getRegistration("/me") : undefined;
  return (await worker?.pushManager.getSubscription())?.toJSON() as PushAddress | undefined;
}

export async function subscribe(pushKey: string): Promise<PushAddress> {
  if ((await Notification.requestPermission()) !== "granted") {
    objectTo("", "This phone does not allow messages from here. Allow them in the browser’s settings, and save again.");
  }
  const manager = await managerOf();
  const options = { userVisibleOnly: true, applicationServerKey: pushKey };
  try {
    const subscription = await manager.subscribe(options).catch(async (error: Error) => {
      // It is subscribed with a key that the centre no longer has.
      if (error.name !== "InvalidStateError") throw error;
      await (await manager.getSubscription())?.unsubscribe();
      return manager.subscribe(options);
    });
    return subscription.toJSON() as PushAddress;
  } catch {
    return objectTo("", "This browser could not reach its push service. Try again later.");
  }
}
