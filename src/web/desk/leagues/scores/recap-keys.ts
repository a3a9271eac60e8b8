// The recap's boxes carry data-stop, which strings every team's games into one path for Enter.

export function moveOn(from: Element): void {
  const stops = Array.from(from.closest(".recaps")!.querySelectorAll<HTMLElement>("[data-stop]"));
  stops.find((stop) => from.compareDocumentPosition(stop) === Node.DOCUMENT_POSITION_FOLLOWING)?.focus();
}

/** Enter goes to the next game, and up and down to the same game of another bowler. At the end Enter submits. */
export function steer(event: KeyboardEvent, gamesPerLine: number): void {
  const box = event.currentTarget as HTMLInputElement;
  const boxes = Array.from(box.form!.querySelectorAll<HTMLElement>("[data-stop]"));
  const steps: Record<string, number> = {
    Enter: event.shiftKey ? -1 : 1,
    ArrowDown: gamesPerLine,
    ArrowUp: -gamesPerLine,
  };
  const step = steps[event.key];
  if (!step) return;
  event.preventDefault();
  const next = boxes[boxes.indexOf(box) + step];
  if (step === 1 && (event.ctrlKey || event.metaKey || !next)) box.form!.requestSubmit();
  else next?.focus();
}
