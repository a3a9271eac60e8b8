import { spawn } from "node:child_process";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { bodyOf } from "../../support/client.js";
import { useServer } from "../../support/server.js";

const server = useServer();

test("the manual's pinsetter bridge bowls, and tells the machine what to do", async () => {
  await server.api.open(3);
  const { key } = bodyOf(await server.api.post("/keys", { name: "Pinsetter", role: "lane", lanes: [3] }));
  const bridge = spawn(process.execPath, ["docs/examples/pinsetter-bridge.js", server.url, key, "3"]);
  bridge.stdin.end("clear\n7 10\n1\n7\nfoul 7\nfoul\n");
  expect((await text(bridge.stdout)).trim().split("\n")).toEqual([
    "new rack",
    "respot 7 10",
    "refused: Pin 1 is already down.",
    "new rack",
    "new rack",
    "new rack",
  ]);
  const [game] = bodyOf(await server.api.get("/lanes/3")).sheet.lines[0].games;
  expect(game.total).toBe(28);
  expect(game.frames[2].balls.map(({ mark }) => mark)).toEqual(["F", "F"]);
});
