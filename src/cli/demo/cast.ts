// Made-up bowlers. Each has the same skill every time, so that their averages hold up.
import type { DisciplineName } from "../../scoring/discipline.js";
import { seeded } from "./pinfall.js";

export const CENTRE = "Maple Lanes";
export const LEAGUE = "Maple Mixed Classic";
export const LANES = 12;

// prettier-ignore
export const TEAMS: Record<string, string[]> = {
  "Alley Cats": ["Maya Okafor", "Hank Peterson", "Zoë Lindqvist", "Luis Romero", "Dee Whitaker"],
  "Split Happens": ["Priya Raman", "Walt Kowalski", "Noor Haddad", "Sam O'Leary", "Grace Kim"],
  "Pocket Aces": ["Rosa Delgado", "Theo Marsh", "Ingrid Solberg", "Andre Baptiste", "Kit Tanaka"],
  "Ten Back": ["Olive Grant", "Marcus Bell", "Hana Novák", "Vic Santoro", "June Abara"],
  "Spare Change": ["Eli Brandt", "Carmen Ortiz", "Ray Dufresne", "Mei Lin", "Otis Clay"],
  "The Brooklyns": ["Nina Petrova", "Gus Pappas", "Tess Holloway", "Omar Aziz", "Bea Fontaine"],
  "Night Owls": ["Cal Jensen", "Anh Nguyễn", "Dot Sullivan", "Felix Adeyemi", "Lena Vogt"],
  "Turkey Club": ["José Muñoz", "Ada Sinclair", "Ben Yazzie", "Ruth Meyer", "Ike Turnbull"],
};

/** The lanes beyond the league's. The last lane is left free for the visitor. */
export const PARTIES: { lane: number; discipline: DisciplineName; names: string[] }[] = [
  { lane: 9, discipline: "tenpin", names: ["Grandpa Joe", "Mia", "Leo", "Aunt Bo"] },
  { lane: 10, discipline: "candlepin", names: ["Sully", "Maeve", "Fitz"] },
  { lane: 11, discipline: "fivepin", names: ["Gord", "Amélie"] },
];

/** From 0.25 to 0.85, for any name, a visitor's too. */
export function skillOf(name: string): number {
  const hash = [...name].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)!) % 1_000_003, 0);
  return 0.25 + 0.6 * seeded(hash)();
}
