import { render } from "preact";
import "../shared/ui/theme.css";
import { PublicMasthead } from "../shared/ui/masthead.js";

render(
  <>
    <PublicMasthead />
    <main class="page">
      <h1>There is no such page</h1>
      <a class="button primary" href="/">
        See the lanes and leagues
      </a>
    </main>
  </>,
  document.body,
);
