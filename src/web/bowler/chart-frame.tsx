import type { ComponentChildren, VNode } from "preact";

const MOST_RULES = 7;

export interface Scale {
  rules: number[];
  /** From the top, as a percentage. */
  y: (score: number) => number;
}

/** It has a rule at each multiple of `step`, or of twice that if they would crowd. */
export function scaleOf(scores: number[], step: number): Scale {
  const floor = Math.floor(Math.min(...scores) / step) * step;
  const ceiling = Math.max(Math.ceil(Math.max(...scores) / step) * step, floor + step);
  const rules = Array.from({ length: (ceiling - floor) / step + 1 }, (_, index) => floor + index * step);
  if (rules.length > MOST_RULES) return scaleOf(scores, 2 * step);
  return { rules, y: (score) => (100 * (ceiling - score)) / (ceiling - floor) };
}

interface ChartFrameProps {
  scale: Scale;
  label: string;
  /** Drawn in a box of 100 by 100, which is stretched to fit. */
  lines: VNode;
  /** The words under its left and right ends. */
  ends: [string, string];
  children?: ComponentChildren;
}

/** Percentages let it take any width. */
export function ChartFrame({ scale: { rules, y }, label, lines, ends, children }: ChartFrameProps): VNode {
  return (
    <>
      <div class="chart">
        <svg role="img" aria-label={label}>
          {rules.map((score) => (
            <>
              <line x2="100%" y1={`${y(score)}%`} y2={`${y(score)}%`} />
              <text x="-6" y={`${y(score)}%`} dy="0.35em">
                {score}
              </text>
            </>
          ))}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            {lines}
          </svg>
          {children}
        </svg>
      </div>
      <p class="chart-dates muted">
        <span>{ends[0]}</span> <span>{ends[1]}</span>
      </p>
    </>
  );
}
