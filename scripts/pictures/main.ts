// Retakes every picture of the README and the guides. Each scene has a server of its own.
import { inStudio } from "../studio.js";
import { demoNight } from "./demo-night.js";
import { tournament } from "./tournament.js";
import { typedNight } from "./typed-night.js";

for (const scene of [demoNight, typedNight, tournament]) await inStudio(scene);
