import { hang } from "../shared/ui/tv/hang.js";
import { PotsScreen } from "./pots-screen.js";

hang(<PotsScreen leagueId={location.pathname.split("/")[2] ?? ""} />);
