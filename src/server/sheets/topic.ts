import type { Sheet } from "../../protocol/sheets/sheet.js";
import type { House } from "../platform/house.js";
import { sheetPart, type TopicSource } from "../platform/live/topic.js";
import { readSheet, versionsOf } from "./load.js";
import { sheetView } from "./view.js";

export function sheetTopic(house: House): TopicSource<Sheet> {
  return {
    async read(id) {
      const sheet = await readSheet(house, id);
      return { view: sheetView(sheet), stamp: { [sheetPart(id)]: sheet.version } };
    },
    async stamps(ids) {
      const versions = await versionsOf(house.db, ids);
      return new Map(versions.map(({ id, version }) => [id, { [sheetPart(id)]: version }]));
    },
  };
}
