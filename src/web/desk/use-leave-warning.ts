import { useEffect } from "preact/hooks";

/** Has the browser ask before the page is closed or left, whenever `isUnsaved` says so. */
export function useLeaveWarning(isUnsaved: () => boolean): void {
  useEffect(() => {
    function warn(event: BeforeUnloadEvent): void {
      if (isUnsaved()) event.preventDefault();
    }
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [isUnsaved]);
}
