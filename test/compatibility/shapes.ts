// Writes a JSON Schema as words, such that whatever would break a program takes a word away.

/** Every place in a value, as `[path, the schemas that it may fit, whether it may be missing]`. */
function* placesIn(schemas, named, path = "$", optional = false) {
  const choices = schemas.flatMap(function choicesOf(schema) {
    if (schema.$ref) return choicesOf(named[schema.$ref.split("/").at(-1)]);
    return (schema.anyOf ?? schema.oneOf)?.flatMap(choicesOf) ?? [schema];
  });
  yield [path, choices, optional];
  const items = choices.flatMap((choice) => choice.items ?? []);
  if (items.length > 0) yield* placesIn(items, named, `${path}[]`);
  const objects = choices.filter((choice) => choice.properties);
  for (const name of new Set(objects.flatMap(({ properties }) => Object.keys(properties)))) {
    const fields = objects.flatMap(({ properties }) => properties[name] ?? []);
    const always = objects.every(({ required = [] }) => required.includes(name));
    yield* placesIn(fields, named, `${path}.${name}`, !always);
  }
}

const typesOf = (choices) => [...new Set(choices.flatMap(({ type = "any" }) => type))].sort();

const valuesOf = (path, choices) =>
  choices.flatMap((choice) => choice.enum ?? choice.const ?? []).map((value) => `${path}=${value}`);

/** A field of an answer has one word, so it may neither move, change its type, nor become null or missing. */
export function answerWords(schema, named = {}) {
  return [...placesIn([schema], named)].flatMap(([path, choices, optional]) => [
    `${path}${optional ? "?" : ""}:${typesOf(choices).join("|")}`,
    ...valuesOf(path, choices),
  ]);
}

/** A field of a request has a word for each type, so it may come to take more. An object may not come to need more. */
export function requestWords(schema, named = {}) {
  return [...placesIn([schema], named)].flatMap(([path, choices]) => [
    ...typesOf(choices).map((type) => `${path}:${type}`),
    ...valuesOf(path, choices),
    ...choices
      .filter(({ properties }) => properties)
      .map(({ required = [] }) => `${path}:needs(${required.toSorted()})`),
  ]);
}
