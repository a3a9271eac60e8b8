import { z } from "zod";

export const Restored = z.object({ createdAt: z.iso.datetime().describe("When the backup was taken.") });
export type Restored = z.infer<typeof Restored>;
