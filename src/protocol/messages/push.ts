import { z } from "zod";

const Base64 = (length: number): z.ZodString =>
  z.string().regex(new RegExp(`^[\\w-]{${length}}={0,2}$`), "That is not a browser's key.");

/** As a browser's `PushSubscription.toJSON()` gives it. */
export const PushAddress = z.object({
  endpoint: z.url().max(2000),
  keys: z.object({ p256dh: Base64(87), auth: Base64(22) }),
});
export type PushAddress = z.infer<typeof PushAddress>;

/** What a phone is sent. A second with the same tag takes the first one's place. */
export interface Notice {
  title: string;
  body: string;
  path: string;
  tag: string;
}
