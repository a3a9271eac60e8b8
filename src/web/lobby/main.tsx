import { hang } from "../shared/tv/hang.js";
import { Lobby } from "./lobby.js";

hang(<Lobby />);
