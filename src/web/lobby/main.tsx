import { hang } from "../shared/ui/tv/hang.js";
import { Lobby } from "./lobby.js";

hang(<Lobby />);
