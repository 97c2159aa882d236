import { useLayoutEffect, useState } from "preact/hooks";

/** Goes to another of the page's addresses without a reload, which would lose words kept only in memory. */
export function navigate(address: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[new URL(address, location.href).href === location.href ? "replaceState" : how](null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

/** Where focus goes when the control that had it is gone. */
export function focusMain(): void {
  document.querySelector("main")?.focus({ preventScroll: true });
}

export function useAddress(): URL {
  const [address, setAddress] = useState(new URL(location.href));
  useLayoutEffect(() => {
    addEventListener("popstate", () => {
      setAddress(new URL(location.href));
      focusMain();
    });
    addEventListener("click", (event) => {
      const href = (event.target as Element).closest?.("a")?.getAttribute("href");
      if (!href?.startsWith("/") || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      navigate(href);
    });
  }, []);
  return address;
}

export function useTitle(title?: string): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · Hangword` : "Hangword";
  }, [title]);
}
