import { useEffect, useState } from "preact/hooks";

export const readStored = <Value>(name: string, initial: Value): Value =>
  JSON.parse(localStorage.getItem(name) ?? JSON.stringify(initial));

/** State that outlasts a reload, and that every tab shares. A change is made to what is stored, not to what was drawn. */
export function useStored<Value>(name: string, initial: Value): [Value, (change: (old: Value) => Value) => void] {
  const [value, setValue] = useState(() => readStored(name, initial));

  useEffect(() => {
    const heard = (event: StorageEvent): unknown => event.key === name && setValue(readStored(name, initial));
    addEventListener("storage", heard);
    return () => removeEventListener("storage", heard);
  }, []);

  function change(how: (old: Value) => Value): void {
    const changed = how(readStored(name, initial));
    localStorage.setItem(name, JSON.stringify(changed));
    setValue(changed);
  }
  return [value, change];
}
