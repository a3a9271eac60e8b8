import { expect, test } from "vitest";
import { useServer } from "../../support/server.js";

const server = useServer();
const sides = (sheet) => sheet.lines.map(({ side }) => side);

test("open play says which lane of a pair each line is on, so that a monitor can show its own", async () => {
  expect(sides(await server.api.open([1, 2], ["Ada", "Bo", "Cy"]))).toEqual([1, 1, 2]);
  expect(sides(await server.api.open(3, ["Ada", "Bo"]))).toEqual([null, null]);
});
