import { Assignment, type DisplayView } from "../../protocol/displays/display.js";
import type { Display as Row } from "../platform/database/generated/client.js";
import type { House } from "../platform/house.js";
import { reject } from "../platform/http/rejection.js";
import type { TopicSource } from "../platform/live/topic.js";
import { codeAsShown } from "./codes.js";

export function unknownDisplay(): never {
  return reject(404, "unknown_display", "There is no such display. Open /display on the TV to get a new code.");
}

export function displayView({ id, version, code, name, shows, identified }: Row): DisplayView {
  return { id, version, code: code && codeAsShown(code), name, shows: Assignment.nullable().parse(shows), identified };
}

export function displayTopic({ db }: House): TopicSource<DisplayView> {
  return {
    async read(id) {
      const row = (await db.display.findUnique({ where: { id } })) ?? unknownDisplay();
      return { view: displayView(row), stamp: { version: row.version }, isOwnScreen: row.shows !== null };
    },
    async stamps(ids) {
      const rows = await db.display.findMany({ where: { id: { in: ids } }, select: { id: true, version: true } });
      return new Map(rows.map(({ id, version }) => [id, { version }]));
    },
  };
}
