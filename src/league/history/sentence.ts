/** A sentence in which a bowler is an id, so that it follows a new name and an erasure. */
export type Sentence = (string | { bowlerId: string })[];

type Part = string | number | Sentence | Sentence[number];

/** Writes one like a template: say`Added ${{ bowlerId }} to ${team}`. */
export function say(texts: TemplateStringsArray, ...parts: Part[]): Sentence {
  return texts.flatMap((text, index) => {
    const part = parts[index] ?? [];
    return [text, typeof part === "number" ? String(part) : part].flat();
  });
}

export function listed(parts: Sentence[], between: string, most: number): Sentence {
  const shown = parts.length > most ? [...parts.slice(0, most - 1), say`${parts.length - most + 1} more`] : parts;
  return shown.flatMap((part, index) => (index === 0 ? part : [between, ...part]));
}

export const bowlerIdsIn = (sentence: Sentence): string[] =>
  sentence.flatMap((part) => (typeof part === "string" ? [] : part.bowlerId));

export function textOf(sentence: Sentence, nameOf: (bowlerId: string) => string): string {
  const text = sentence.map((part) => (typeof part === "string" ? part : nameOf(part.bowlerId))).join("");
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}
