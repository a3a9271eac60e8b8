export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]!;
}

export const median = (values: number[]): number => percentile(values, 0.5);

export const figure = (value: number): string => Number(value.toPrecision(3)).toLocaleString("en");

export function printHeading(title: string): void {
  console.log(`\n### ${title}\n\n| Measure | Pindeck | Against | Ratio | Goal | Met |\n|---|--:|--:|--:|--:|---|`);
}

export function printRow(
  measure: string,
  unit: string,
  ours: number,
  theirs: number,
  goal?: { atMost: number } | { atLeast: number },
): void {
  const ratio = ours / theirs;
  const verdict = !goal
    ? ["", ""]
    : "atMost" in goal
      ? [`≤ ${goal.atMost}`, ratio > 0 && ratio <= goal.atMost]
      : [`≥ ${goal.atLeast}`, ratio >= goal.atLeast];
  const met = { true: "yes", false: "**no**" }[String(verdict[1])] ?? "";
  console.log(
    `| ${measure} | ${figure(ours)} ${unit} | ${figure(theirs)} ${unit} | ${ratio.toFixed(2)} | ${verdict[0]} | ${met} |`,
  );
}
