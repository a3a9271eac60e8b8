import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import "./route.css";

/** Goes to another address of the same page, without loading it again. */
export function go(address: string): void {
  history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** The parts of the page's path: ["desk", "keys"] for /desk/keys. */
export function usePath(): string[] {
  const [, setAddress] = useState(location.href);
  useEffect(() => {
    const moved = (): void => setAddress(location.href);
    addEventListener("popstate", moved);
    return () => removeEventListener("popstate", moved);
  }, []);
  return location.pathname.split("/").filter(Boolean);
}

interface LinkProps {
  to: string;
  current?: boolean;
  class?: string;
  children: ComponentChildren;
}

export function Link({ to, current, class: kind, children }: LinkProps): JSX.Element {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
    scrollTo(0, 0);
  }
  return (
    <a href={to} class={kind} aria-current={current ? "page" : undefined} onClick={follow}>
      {children}
    </a>
  );
}

interface TabsProps {
  label: string;
  base: string;
  /** Each tab's part of the path, which is empty for the first, and its words. */
  tabs: readonly (readonly [string, string])[];
  current: string;
  /** Goes with every tab, as in `?week=3`. */
  query?: string;
}

export function Tabs({ label, base, tabs, current, query = "" }: TabsProps): JSX.Element {
  return (
    <nav class="tab-bar" aria-label={label}>
      {tabs.map(([part, words]) => (
        <Link key={part} to={(part ? `${base}/${part}` : base) + query} current={part === current}>
          {words}
        </Link>
      ))}
    </nav>
  );
}
