import { expect, test } from "vitest";
import { routes } from "../../../src/server/platform/http/route.js";
import { useServer } from "../../support/server.js";

const server = useServer();
const read = async () => (await server.api.as(null).get("/openapi.json").expect(200)).body;

test("every route is described once, with the parameters of its path", async () => {
  const { openapi, paths } = await read();
  expect(openapi).toBe("3.1.0");
  const operations = routes.map(({ method, path }) => {
    const operation = paths[path][method];
    const described = (operation.parameters ?? []).filter((one) => one.in === "path").map(({ name }) => `{${name}}`);
    expect(described.toSorted(), path).toEqual((path.match(/\{\w+\}/g) ?? []).toSorted());
    return operation.operationId;
  });
  expect(new Set(operations).size).toBe(routes.length);
});

test("every reference leads to a schema", async () => {
  const document = await read();
  const names = [...JSON.stringify(document).matchAll(/"#\/components\/schemas\/(\w+)"/g)].map(([, name]) => name);
  expect(names).toContain("Sheet");
  for (const name of names) expect(document.components.schemas).toHaveProperty(name);
});

test("a ball's route shows its body, its key and its Idempotency-Key", async () => {
  const { post } = (await read()).paths["/lanes/{n}/rolls"];
  expect(post.requestBody.content["application/json"].schema.properties.pins).toMatchObject({ type: "integer" });
  expect(post.security).toEqual([{ key: [] }]);
  expect(post.parameters).toContainEqual(expect.objectContaining({ in: "header", name: "Idempotency-Key" }));
  expect(Object.keys(post.responses)).toEqual(["200", "201", "default"]);
});
