import type { ComponentChildren, VNode } from "preact";
import { Logo } from "../shared/ui/masthead.js";
import { Fit } from "../shared/ui/tv/fit.js";
import { CentreLogo } from "../shared/ui/tv/signs.js";
import { PageNumber, type Page } from "./paging.js";

interface TitleBandProps {
  logo: string | null | undefined;
  title: string;
  page: Page<unknown>;
  children?: ComponentChildren;
}

/** The top of a TV that turns its own pages. */
export function TitleBand({ logo, title, page, children }: TitleBandProps): VNode {
  return (
    <div class="band">
      <h1>{logo ? <CentreLogo logo={logo} /> : <Logo />}</h1>
      <Fit class="band-title" text={title} />
      <PageNumber page={page} />
      {children}
    </div>
  );
}
