// What every picture has: the masthead, a heading, and a warning when its result is not final.
import logo from "../ui/logo.svg";
import { loadFonts, Pen } from "./pen.js";

const WIDTH = 1080;
export const LEFT = 48;
export const RIGHT = WIDTH - LEFT;
export const INNER = RIGHT - LEFT;

const MASTHEAD = 104;
const LOGO = 56;
const OCCASION = 84;
const CAUTION = 76;
const FOOT = 48;

export interface Picture {
  /** The result in a line. It names the file too. */
  title: string;
  /** The page that it is a picture of. */
  path: string;
  occasion: string;
  date: string;
  caution: string;
  /** Every name in it, so that the fonts for their letters are fetched. */
  names: string[];
  /** Of what `paint` draws, from y = 0. */
  height: number;
  paint(pen: Pen): void;
}

async function loadLogo(): Promise<HTMLImageElement | undefined> {
  const image = new Image(LOGO, LOGO);
  image.src = logo;
  return image.decode().then(
    () => image,
    () => undefined,
  );
}

function paintMasthead(pen: Pen, mark: HTMLImageElement | undefined, centre: string): void {
  const middle = MASTHEAD / 2;
  pen.box({ x: 0, y: 0, width: WIDTH, height: MASTHEAD }, "panel");
  pen.box({ x: 0, y: MASTHEAD, width: WIDTH, height: 6 }, "stripe");
  if (mark) pen.context.drawImage(mark, LEFT, middle - LOGO / 2, LOGO, LOGO);
  pen.text("PINDECK", LEFT + LOGO + 16, middle, { size: 48, face: "headline" });
  // A centre that has not been named is called Pindeck.
  if (centre !== "Pindeck") pen.text(centre, RIGHT, middle, { size: 38, align: "right", width: 700 });
}

export async function draw(picture: Picture, centre: string): Promise<HTMLCanvasElement> {
  const { occasion, date, caution, names, height } = picture;
  const [mark] = await Promise.all([loadLogo(), loadFonts([centre, occasion, date, caution, ...names, "0"].join())]);

  const canvas = document.createElement("canvas");
  canvas.width = WIDTH;
  canvas.height = MASTHEAD + OCCASION + height + (caution ? CAUTION : 0) + FOOT;
  const pen = new Pen(canvas.getContext("2d")!);
  pen.box({ x: 0, y: 0, width: WIDTH, height: canvas.height }, "night");
  paintMasthead(pen, mark, centre);

  const line = MASTHEAD + 54;
  const dateWidth = pen.text(date, RIGHT, line, { size: 34, colour: "muted", align: "right" });
  pen.text(occasion, LEFT, line, { size: 34, colour: "muted", width: INNER - dateWidth - 32 });

  pen.context.translate(0, MASTHEAD + OCCASION);
  picture.paint(pen);
  if (caution) {
    pen.box({ x: LEFT, y: height + 28, width: 8, height: 48 }, "maple");
    pen.text(caution, LEFT + 26, height + 52, { size: 36, colour: "maple", width: INNER - 26 });
  }
  return canvas;
}
