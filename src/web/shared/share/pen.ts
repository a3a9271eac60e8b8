// Drawing on a canvas in the theme's own fonts and colours.

export type Colour =
  "night" | "panel" | "raised" | "rule" | "text" | "muted" | "maple" | "stripe" | "spare" | "side-1" | "side-2";

const FACES = {
  body: { style: "500", family: "--body" },
  display: { style: "600", family: "--display" },
  headline: { style: "italic 800", family: "--display" },
};
type Face = keyof typeof FACES;

/** A long text shrinks to this share of its size, and is then cut short. */
const SMALLEST = 0.62;
/** How far a line's middle is above its baseline, as a share of its size. Browsers disagree on "middle". */
const HALF_CAPITAL = 0.35;

export interface Lettering {
  size: number;
  face?: Face;
  colour?: Colour;
  align?: "left" | "center" | "right";
  /** The most room that it may take. */
  width?: number;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const themed = (name: string): string => getComputedStyle(document.documentElement).getPropertyValue(name).trim();

const fontOf = (face: Face, size: number): string => `${FACES[face].style} ${size}px ${themed(FACES[face].family)}`;

/** A canvas waits for no font, and each alphabet is a file of its own. One that fails leaves the device's font. */
export function loadFonts(text: string): Promise<unknown> {
  const faces = Object.keys(FACES) as Face[];
  return Promise.allSettled(faces.map((face) => document.fonts.load(fontOf(face, 16), text)));
}

export class Pen {
  constructor(readonly context: CanvasRenderingContext2D) {}

  box({ x, y, width, height }: Box, colour: Colour): void {
    this.context.fillStyle = themed(`--${colour}`);
    this.context.fillRect(x, y, width, height);
  }

  disc(x: number, y: number, radius: number, colour: Colour): void {
    this.context.fillStyle = themed(`--${colour}`);
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.context.fill();
  }

  /** One line, with its middle at `y`. Answers with its width. */
  text(text: string, x: number, y: number, lettering: Lettering): number {
    const { face = "display", colour = "text", align = "left", width = Infinity } = lettering;
    const { context } = this;
    const widthOf = (words: string): number => context.measureText(words).width;

    // A step at a time, since widths are rounded to pixels and so do not follow the size exactly.
    let { size } = lettering;
    context.font = fontOf(face, size);
    while (widthOf(text) > width && size > lettering.size * SMALLEST) context.font = fontOf(face, --size);

    const letters = [...text];
    let shown = text;
    while (widthOf(shown) > width && letters.pop()) shown = `${letters.join("").trimEnd()}…`;

    context.fillStyle = themed(`--${colour}`);
    context.textAlign = align;
    context.fillText(shown, x, y + size * HALF_CAPITAL);
    return widthOf(shown);
  }
}
