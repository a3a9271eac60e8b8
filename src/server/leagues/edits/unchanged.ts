import { patchOf } from "../../../league/history/patch.js";
import { settingName, valueText } from "../../../league/history/words.js";
import { reject } from "../../platform/http/rejection.js";

/** `was` holds what a form showed in the fields that it changes. Refuses if any of them has changed meanwhile. */
export function checkUnchanged(was: object | undefined, now: object): void {
  const moved = patchOf(was ?? {}, now).find(({ before }) => before !== undefined);
  if (!moved) return;
  const name = settingName(moved.path[0] === "rules" ? moved.path.slice(1) : moved.path);
  const isPlain = typeof moved.after !== "object" || moved.after === null;
  const change = isPlain ? `the ${name} to ${valueText(moved.after)}` : `the ${name}`;
  const message = `Somebody has changed ${change} since you began. Nothing was saved. Look again, and save if you still mean to.`;
  reject(409, "changed_meanwhile", message, { field: moved.path.join(".") });
}
