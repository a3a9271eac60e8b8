// What the desk puts on the screens: a message, and the centre's logo.
import { hash } from "node:crypto";
import type { Centre } from "../../protocol/centre/centre.js";
import { refuse } from "../../scoring/refusal.js";
import { changeLanes } from "../lanes/lanes.js";
import { lockLanes } from "../lanes/occupancy.js";
import type { Work } from "../platform/commands/command.js";
import type { Centre as CentreRow } from "../platform/database/generated/client.js";
import { reject } from "../platform/http/rejection.js";
import type { Call, CallOf } from "../platform/http/route.js";
import { runCentreCommand } from "./centre.js";

const PNG_SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");

/** A message for every screen must reach every screen, so it takes the place of the lanes' own. */
export function putMessage(call: CallOf<"PUT /centre/message">): Promise<Centre> {
  const { text, lanes } = call.body;
  return runCentreCommand(call, async (work) => {
    if (lanes) {
      await lockLanes(work, lanes);
      await changeLanes(work, lanes, { message: text });
    } else {
      await changeSigns(work, { message: text });
      await work.db.lane.updateMany({ data: { message: null } });
    }
  });
}

export function putLogo(call: Call): Promise<Centre> {
  const { upload } = call;
  if (!upload.subarray(0, PNG_SIGNATURE.length).equals(PNG_SIGNATURE)) refuse("not_png", "A logo must be a PNG file.");
  const logo = { logo: upload.toString("base64"), logoHash: hash("sha1", upload, "base64url") };
  return runCentreCommand(call, (work) => changeSigns(work, logo));
}

export function removeLogo(call: Call): Promise<Centre> {
  return runCentreCommand(call, (work) => changeSigns(work, { logo: null, logoHash: null }));
}

export async function sendLogo({ house, response }: Call): Promise<void> {
  const { logo } = await house.db.centre.findFirstOrThrow({ select: { logo: true } });
  if (!logo) reject(404, "no_logo", "This centre has no logo.");
  response.type("png").send(Buffer.from(logo, "base64"));
}

/** Each lane's view shows the signs, so each lane gets a new version. */
async function changeSigns(work: Work, signs: Partial<CentreRow>): Promise<void> {
  const numbers = (await work.db.lane.findMany({ select: { number: true } })).map(({ number }) => number);
  await lockLanes(work, numbers);
  await changeLanes(work, numbers, {});
  await work.db.centre.updateMany({ data: signs });
}
