import type { JSX } from "preact";
import type { Centre } from "../../../protocol/centre/centre.js";
import { MAX_LANES } from "../../../protocol/limits.js";
import { api } from "../../shared/api/client.js";
import { useAnswer } from "../../shared/api/use-answer.js";
import { useDraft } from "../../shared/ui/forms/draft.js";
import { CheckField, NumberField, SelectField, TextField } from "../../shared/ui/forms/fields.js";
import { Form, Problem } from "../../shared/ui/forms/form.js";
import { Backup } from "./backup.js";
import { LogoPanel } from "./logo.js";

const currencyNames = new Intl.DisplayNames("en", { type: "currency" });

function CentreForm({ centre }: { centre: Centre }): JSX.Element {
  const { url, message, logo, ...settings } = centre;
  const { draft, field } = useDraft(settings);
  const zones = [...new Set([centre.timeZone, ...Intl.supportedValuesOf("timeZone")])].sort();

  return (
    <Form class="panel narrow" action="Save" done="Saved." onSubmit={() => api("PATCH /centre", { body: draft })}>
      <TextField label="Name of the centre" {...field("name")} />
      <SelectField
        label="Time zone"
        {...field("timeZone")}
        choices={zones.map((zone) => [zone, zone.replace(/_/g, " ")] as const)}
      />
      <SelectField
        label="Currency"
        hint="For leagues that keep their money here."
        {...field("currency")}
        choices={Intl.supportedValuesOf("currency").map(
          (code) => [code, `${code}: ${currencyNames.of(code)}`] as const,
        )}
      />
      <NumberField
        label="Number of lanes"
        hint="Only idle lanes can be removed."
        {...field("lanes")}
        min={1}
        max={MAX_LANES}
      />
      <CheckField
        label="Bowlers can start open play at a lane’s console"
        hint="Otherwise only the desk and the counter open lanes."
        {...field("selfService")}
      />
      <p class="hint">Links and QR codes lead to {url}. To change that, set PINDECK_PUBLIC_URL on the server.</p>
    </Form>
  );
}

export function CentrePage(): JSX.Element {
  const { answer: centre, error, reload } = useAnswer("GET /centre", {});
  return (
    <>
      <h1>Centre</h1>
      <Problem message={error?.message} />
      <div class="centre-panels">
        <div class="stack">
          {centre && <CentreForm centre={centre} />}
          {centre && <LogoPanel logo={centre.logo} onChanged={reload} />}
        </div>
        <Backup />
      </div>
    </>
  );
}
