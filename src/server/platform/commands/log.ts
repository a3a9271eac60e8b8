// Who did what, and the id of the request that did it. A change to one sheet is logged in that sheet's own history,
// which an ordinary ball must write in one statement. Every other change is a row of Command.
import { loggedName } from "../access/actor.js";
import { asJson, newId, type Db, type Reader } from "../database/database.js";
import type { Prisma } from "../database/generated/client.js";
import type { Call } from "../http/route.js";
import { sealed, type RequestId } from "./request-id.js";

/** What a command changed: enough to answer a repeat of its request. */
export interface Receipt {
  /** The kind of thing, such as `league`, and which one. */
  subject: string;
  id: string;
  /** For a sheet, the version that the change made. */
  version?: number;
  /** It is kept for good, so never a bowler's name or a key's secret. */
  details?: object;
}

export function commandRow(call: Call, request: RequestId | undefined, receipt: Receipt): Prisma.CommandCreateInput {
  return {
    id: newId(),
    at: new Date(),
    keyId: call.actor.id,
    by: loggedName(call.actor),
    requestKey: request && sealed(request).key,
    requestHash: request && sealed(request).hash,
    route: call.route,
    subject: receipt.subject,
    subjectId: receipt.id,
    details: receipt.details && asJson(receipt.details),
  };
}

/** Fails on a unique index if a twin of the request has got there first. */
export async function logCommand(db: Db, call: Call, request: RequestId | undefined, receipt: Receipt): Promise<void> {
  if (receipt.version === undefined) {
    await db.command.createMany({ data: commandRow(call, request, receipt) });
  } else if (request) {
    await db.change.updateMany({
      where: { sheetId: receipt.id, version: receipt.version },
      data: { requestKey: request.key, requestHash: request.hash },
    });
  }
}

/** The earlier request with this sender and key, if there was one, and whether it asked the same. */
export async function findLogged(
  db: Reader,
  keyId: string,
  request: RequestId,
): Promise<{ isSame: boolean; receipt: Receipt } | undefined> {
  const change = await db.change.findUnique({ where: { keyId_requestKey: { keyId, requestKey: request.key } } });
  if (change) {
    const { requestHash, sheetId, version } = change;
    return { isSame: requestHash === request.hash, receipt: { subject: "sheet", id: sheetId, version } };
  }
  const { key, hash } = sealed(request);
  const command = await db.command.findUnique({ where: { keyId_requestKey: { keyId, requestKey: key } } });
  if (!command) return undefined;
  const { requestHash, subject, subjectId, details } = command;
  const receipt = { subject, id: subjectId, details: (details as object | null) ?? undefined };
  return { isSame: requestHash === hash, receipt };
}
