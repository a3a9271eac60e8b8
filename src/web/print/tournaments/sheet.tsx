import type { VNode } from "preact";
import { api } from "../../shared/api/client.js";
import { payoutSlips } from "./payout.js";
import { eventResults } from "./results.js";
import { squadSheets } from "./squad.js";
import "./tournaments.css";

/** With no event in the address, it is the first. */
export async function tournamentSheet(id: string, name: string, query: URLSearchParams): Promise<VNode> {
  const tournament = await api("GET /tournaments/{id}", { id });
  if (name === "squad") return squadSheets(tournament, query.get("squad"));
  const wanted = query.get("event");
  const event = tournament.events.find((one) => !wanted || one.id === wanted);
  if (!event) throw new Error("There is no such event.");
  document.title = `${tournament.name}, ${event.name} ${name}`;
  return name === "payout" ? payoutSlips(tournament, event) : eventResults(tournament, event);
}
