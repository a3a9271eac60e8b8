// The difference between two trees of plain objects. Anything else, a list included, is a leaf.

export type Tree = { [name: string]: unknown };

/** What stood at one place before and after. A side is left out where nothing stood. */
export interface Step {
  path: string[];
  before?: unknown;
  after?: unknown;
}

export type Patch = Step[];

export const isTree = (value: unknown): value is Tree =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const namesIn = (a: object, b: object): string[] => [...new Set([...Object.keys(a), ...Object.keys(b)])];

/** Whatever the order of their keys, which the database does not keep. */
export function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  return namesIn(a, b).every((name) => isSame((a as Tree)[name], (b as Tree)[name]));
}

export function patchOf(before: unknown, after: unknown, path: string[] = []): Patch {
  if (before === after) return [];
  if (!isTree(before) || !isTree(after)) return isSame(before, after) ? [] : [{ path, before, after }];
  return namesIn(before, after).flatMap((name) => patchOf(before[name], after[name], [...path, name]));
}

function parentAt(tree: Tree, path: string[]): Tree | undefined {
  let part: unknown = tree;
  for (const name of path.slice(0, -1)) part = isTree(part) ? part[name] : undefined;
  return isTree(part) ? part : undefined;
}

/** The steps whose places no longer hold what the patch left there. */
export function stepsOvertaken(tree: Tree, patch: Patch): Step[] {
  return patch.filter(({ path, after }) => {
    const parent = parentAt(tree, path);
    return !parent || !isSame(parent[path.at(-1)!], after);
  });
}

/** A copy of the tree with the patch taken back. None of its steps may have been overtaken. */
export function reversed(tree: Tree, patch: Patch): Tree {
  const copy: Tree = JSON.parse(JSON.stringify(tree));
  for (const { path, before } of patch) {
    const parent = parentAt(copy, path)!;
    if (before === undefined) delete parent[path.at(-1)!];
    else parent[path.at(-1)!] = before;
  }
  return copy;
}

/** Whether one place is the other, or lies inside it. */
const overlaps = (a: string[], b: string[]): boolean => a.every((name, depth) => (b[depth] ?? name) === name);

export type Place = Pick<Step, "path">;

export const touches = ({ patch }: { patch: Patch }, places: Place[]): boolean =>
  patch.some(({ path }) => places.some((place) => overlaps(path, place.path)));
