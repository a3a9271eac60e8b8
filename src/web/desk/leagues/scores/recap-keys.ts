// The recap's boxes carry data-stop, which strings every team's games into one path for Enter. Whoever types is
// looking at the paper, so the focus only ever moves at a key, and never when the server answers.
import { beep } from "../../../shared/ui/beep.js";

function stopsAfter(from: Element): HTMLElement[] {
  const stops = Array.from(from.closest(".recaps")!.querySelectorAll<HTMLElement>("[data-stop]"));
  return stops.filter((stop) => from.compareDocumentPosition(stop) === Node.DOCUMENT_POSITION_FOLLOWING);
}

export function moveOn(from: Element): void {
  stopsAfter(from)[0]?.focus();
}

/** The first box of the next team that has nothing typed yet. */
export function nextBlankTeam(from: Element): HTMLElement | undefined {
  return stopsAfter(from).find((stop) => stop.closest("form[data-blank]"));
}

/** A box that was left with no score in it takes no more keys, or the scores that follow would land one box late. */
function holdAt(box: HTMLInputElement, event: KeyboardEvent): void {
  event.preventDefault();
  box.dataset.held = "";
  beep();
}

export function release(event: Event): void {
  delete (event.currentTarget as HTMLElement).dataset.held;
}

/** Enter goes to the next game, and up and down to the same game of another bowler. At the end Enter submits. */
export function steer(event: KeyboardEvent, gamesPerLine: number): void {
  const box = event.currentTarget as HTMLInputElement;
  const steps: Record<string, number> = {
    Enter: event.shiftKey ? -1 : 1,
    ArrowDown: gamesPerLine,
    ArrowUp: -gamesPerLine,
  };
  const step = steps[event.key];

  if ("held" in box.dataset && (event.key === "Backspace" || event.key === "Delete" || event.key === "Escape")) {
    release(event);
    return box.select();
  }
  const isTyping = event.key.length === 1 && !event.ctrlKey && !event.metaKey;
  const leaves = step !== undefined || event.key === "Tab";
  if (box.getAttribute("aria-invalid") === "true" && (leaves || (isTyping && "held" in box.dataset)))
    return holdAt(box, event);

  if (!step) return;
  event.preventDefault();
  const boxes = Array.from(box.form!.querySelectorAll<HTMLElement>("input"));
  const next = boxes[boxes.indexOf(box) + step];
  if (step === 1 && (event.ctrlKey || event.metaKey || !next)) box.form!.requestSubmit();
  else next?.focus();
}
