import { hang } from "../shared/ui/tv/hang.js";
import { LaneChooser } from "./lane-chooser.js";
import { Monitor } from "./monitor.js";

const lane = Number(location.pathname.split("/")[2]);
const pair = new URLSearchParams(location.search).has("pair");
if (lane) document.title = `Lane ${lane} · Pindeck`;
hang(lane ? <Monitor lane={lane} pair={pair} /> : <LaneChooser pair={pair} />);
