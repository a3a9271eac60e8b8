import { hang } from "../shared/ui/tv/hang.js";
import { Monitor } from "./monitor.js";

const lane = Number(location.pathname.split("/")[2]);
document.title = `Lane ${lane} · Pindeck`;
hang(<Monitor lane={lane} pair={new URLSearchParams(location.search).has("pair")} />);
