/**
 * Makes one value for each holder, when it is first asked for, and keeps it for as long as the holder lives. A feature
 * keeps its state for a house or a transaction this way, so that neither has to know of the feature.
 */
export function onePer<Holder extends object, Value>(make: (holder: Holder) => Value): (holder: Holder) => Value {
  const values = new WeakMap<Holder, Value>();
  return (holder) => {
    if (!values.has(holder)) values.set(holder, make(holder));
    return values.get(holder)!;
  };
}
