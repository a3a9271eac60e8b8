import { hang } from "../shared/ui/tv/hang.js";
import { TournamentScreen } from "./tournament-screen.js";

hang(<TournamentScreen tournamentId={location.pathname.split("/")[2] ?? ""} />);
