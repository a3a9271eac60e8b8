import { render, type VNode } from "preact";
import "../shared/ui/theme.css";
import "./follow.css";
import { OfflineNotice } from "../shared/live/offline-notice.js";
import { PublicMasthead } from "../shared/ui/masthead.js";
import { Finder } from "./finder.js";
import { FollowBowler } from "./follow-bowler.js";
import { FollowLane } from "./follow-lane.js";

function pageFor({ pathname, search }: Location): VNode {
  const lane = pathname.split("/")[2];
  const bowlerId = new URLSearchParams(search).get("bowler");
  if (lane) return <FollowLane lane={Number(lane)} />;
  return bowlerId ? <FollowBowler id={bowlerId} /> : <Finder />;
}

render(
  <>
    <PublicMasthead />
    <main class="page stack follow">{pageFor(location)}</main>
    <OfflineNotice />
  </>,
  document.body,
);
