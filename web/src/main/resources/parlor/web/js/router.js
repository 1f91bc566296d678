import { useEffect, useState } from "parlor";

/** @param {string} path */
export function go(path) {
  history.pushState(null, "", path);
  scrollTo(0, 0);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** The path of the page, which follows the back button and plain clicks on the client's own links. */
export function usePath() {
  const [path, setPath] = useState(location.pathname);
  useEffect(() => {
    addEventListener("popstate", () => setPath(location.pathname));
    addEventListener("click", (event) => {
      const link = event.target instanceof Element ? event.target.closest('a[href^="/"]:not([download])') : null;
      if (link && !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) {
        event.preventDefault();
        go(link.getAttribute("href") ?? "/");
      }
    });
  }, []);
  return path;
}

/** @param {string} title */
export function useTitle(title) {
  useEffect(() => {
    document.title = title ? `${title} · Parlor` : "Parlor";
  }, [title]);
}
