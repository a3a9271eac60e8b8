import type { JSX } from "preact";

/** The rows that a long list shows at a time. Ask the server for one more, to learn whether there is a next page. */
export const PAGE = 50;

interface PagerProps {
  offset: number;
  hasNext: boolean;
  /** Of the whole list, where that is known. */
  count?: number;
  onChange: (offset: number) => void;
}

export function Pager({ offset, hasNext, count, onChange }: PagerProps): JSX.Element | null {
  if (offset === 0 && !hasNext) return null;
  return (
    <div class="buttons">
      <button type="button" disabled={offset === 0} onClick={() => onChange(offset - PAGE)}>
        Previous
      </button>
      <button type="button" disabled={!hasNext} onClick={() => onChange(offset + PAGE)}>
        Next
      </button>
      {count !== undefined && (
        <span class="muted">
          {offset + 1} to {Math.min(offset + PAGE, count)} of {count.toLocaleString()}
        </span>
      )}
    </div>
  );
}
