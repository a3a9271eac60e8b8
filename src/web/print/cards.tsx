import type { VNode } from "preact";
import { api } from "../shared/api/client.js";
import { cardsPutBy } from "../shared/ui/cards.js";
import { keyLink, qrPicture } from "../shared/ui/qr-code.js";
import { DeskToolbar } from "./desk-toolbar.js";
import "./cards.css";

/** Cards to cut out, each with the code of one bowler's own page. */
export async function cardSheet(id: string): Promise<VNode> {
  const cards = cardsPutBy();
  if (cards.length === 0) throw new Error("There are no cards to print. Make them under Phones at the league’s desk.");
  const [league, centre] = await Promise.all([api("GET /leagues/{id}", { id }), api("GET /centre", {})]);
  const pictures = await Promise.all(cards.map(({ secret }) => qrPicture(keyLink(centre.url, "/me", secret))));
  document.title = `${league.name}, cards`;
  return (
    <>
      <DeskToolbar back={`/desk/leagues/${id}/phones`} />
      <main class="paper cards">
        {cards.map(({ name, team }, index) => (
          <section>
            <img src={pictures[index]} alt={`The code of ${name}`} />
            <div>
              <h2>
                <bdi>{name}</bdi>
              </h2>
              <p>
                <bdi>{team ?? "Substitute"}</bdi>, <bdi>{league.name}</bdi>
              </p>
              <p>Scan this with your phone’s camera for your own page. Keep it to yourself.</p>
            </div>
          </section>
        ))}
      </main>
    </>
  );
}
