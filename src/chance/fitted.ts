// Written by `npm run chances -- GAMES.csv --write`, from 816 real games. docs/reference/chances.md credits them.
import type { Model } from "./model.js";

export const FITTED: Model = {
  first: { atLeast: [3.583, 3.194, 3.155, 2.692, 2.539, 2.224, 1.63, 0.821, 0.1, -1.03], bySkill: 1.245 },
  second: {
    atMost: [-1.192, 0.001, 0.767, 1.34, 1.719, 1.918, 2.035, 2.292, 2.376, 2.663],
    facing: [1.655, 0.919, 0.659, 0.289, 0.097, -0.126, -0.126, -0.601, -0.601, -0.601],
    bySkill: 0.924,
  },
  form: { base: 18.24, share: 0.886, doubt: 15 },
};
